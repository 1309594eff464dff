"""`rulings` on a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from aswritten.core.names import spoken
from aswritten.core.wording import outcome_key, show
from aswritten.house.summary import share
from aswritten.report.console import line, quote_line
from aswritten.studies.rulings import RulingStudy, Situation


def ruling_lines(studies: Sequence[RulingStudy]) -> Iterator[Text]:
    for study in studies:
        ruling = study.ruling
        yield line((f"{study.system.name}.{ruling.name}", "bold underline"), f"  {ruling.about.doc}")
        yield from (quote_line("  ", quote) for quote in study.quotes)
        for reading in ruling.readings:
            default = (" (default)", "green") if reading is ruling.default else ""
            yield line("  • ", (outcome_key(reading), "bold"), default, f": {reading.value}")
            if comparison := study.against_default.get(reading):
                yield line(f"      Parts from the default on “{spoken(comparison.rule.name)}” in {share(comparison)}")
            for name in dict.fromkeys(placed.scenario.name for placed in study.contradicted[reading]):
                yield line(("      Contradicts the book's example: ", "yellow"), name)
        yield line(("  Why the default: ", "bold"), ruling.why)
        yield from _situation("Smallest situation where they part", study.smallest)
        yield from _situation("Odds under each", study.odds if study.odds != study.smallest else None)
        yield line()
    if not studies:
        yield line("There are no rulings.")


def _situation(title: str, situation: Situation | None) -> Iterator[Text]:
    if situation:
        inputs = f", with {show(situation.inputs)}" if situation.inputs else ""
        yield line((f"  {title}: ", "bold"), f"“{spoken(situation.rule.name)}”{inputs}")
        yield from (line(f"      {outcome_key(reading)}: {show(v)}") for reading, v in situation.verdicts.items())
