import sys

from benchmarks import (
    big_scenes,
    books,
    bundled,
    conform,
    editor,
    formulas,
    gate,
    libraries,
    live,
    odds,
    scenes,
    site,
    size,
    start,
)

PARTS = {
    "odds": odds.against_icepool,
    "best-play": odds.best_play,
    "scenes": scenes.against_play_out,
    "storm": big_scenes.against_storm,
    "big": big_scenes.growth,
    "pig": big_scenes.pig,
    "estimate": big_scenes.against_a_simulation,
    "formulas": formulas.against_python,
    "loading": formulas.growth,
    "search": odds.against_hypothesis,
    "libraries": libraries.against_libraries,
    "start": start.against_typer,
    "bundled": bundled.commands,
    "gate": gate.example_table,
    "house-rules": gate.growth,
    "site": site.rebuilding,
    "live": live.answering,
    "editor": editor.against_a_cached_check,
    "runners": size.against_other_runners,
    "growth": size.growth,
    "conform": conform.against_an_echo,
    "books": books.whole_books,
}

missed = 0
for name in sys.argv[1:] or PARTS:
    for figure in PARTS[name]():
        print(figure, flush=True)
        missed += not figure.met
sys.exit(f"{missed} targets missed" if missed else 0)
