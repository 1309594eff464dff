"""Every stated limit. Work is counted, never timed, so a result is the same on any machine."""

TEXT_BYTES = 20_000_000
BOOK_BYTES = 300_000_000
BOOK_PAGES = 5_000
BOOK_CHARACTERS = 30_000_000
TOML_BYTES = 1_000_000
EXAMPLE_ROWS = 100_000
STEP_CHARACTERS = 2_000
# Python refuses to print a number much longer than this.
NUMBER_BITS = 10_000

POOL_DICE = 500
POOL_TOTALS = 3_000
KEEP_WORK = 20_000_000
HANDS = 50_000
# An explosion is followed until less than one chance in this many is left.
EXPLOSION_ODDS = 1_000_000_000
ROLLS_IN_A_PLAY = 100
ROLLS_IN_ALL = 500_000
PROCESS_STATES = 5_000
PROCESS_WORK = 3_000_000
ROUNDS_WITHIN = 1_000
STORY_BRANCHES = 10_000

# In seconds of the processor's time: one play of a rule, and all the plays of one question.
PLAY_SECONDS = 5
QUESTION_SECONDS = 60

PROOF_CASES = 250_000
PROOF_WORK = 1_000_000
IMPACT_WORK = 4_500_000
NAMED_CASES = 2_000
PAST_RANGE_CASES = 50_000
SAMPLE_CASES = 2_000
SAMPLE_WORK = 150_000
FEWEST_SAMPLES = 20
SEQUENCES = 50
SEQUENCE_MOVES = 12
SWEEP_CELLS = 10_000
