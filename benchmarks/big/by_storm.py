"""Storm's chance of "won" in a PRISM file: `python -m by_storm FILE`."""

import sys

import stormpy

program = stormpy.parse_prism_program(sys.argv[1])
wish = "P" if program.is_deterministic_model else "Pmax"
(question,) = stormpy.parse_properties(f'{wish}=? [F "won"]', program)
model = stormpy.build_model(program, question)
print(stormpy.model_checking(model, question).get_value(model.initial_states[0]), model.nr_states)
