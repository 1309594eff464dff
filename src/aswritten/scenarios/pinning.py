"""Pinning: writing the counterexample that sampling found as a scenario, so that every run tries it.

Hypothesis picks its cases partly from the modules that are loaded, so another run may miss the one that failed.
"""

from collections.abc import Iterator

from aswritten.basics.names import listed, spoken, subject_of_step
from aswritten.scenarios.descriptions import keywords
from aswritten.scenarios.results import Result
from aswritten.search.proof import SearchResult
from aswritten.values.wording import show


def pinned_scenario(result: Result) -> Iterator[str]:
    """Lines to print under a failure: none, unless it was found by sampling."""
    finding = result.evidence.get(result.failure.step) if result.failure else None
    if not (result.failure and isinstance(finding, SearchResult) and finding.method == "sampled"):
        return
    if finding.counterexample is None:
        return
    yield "This was found by sampling, so another run may miss it."
    if finding.noun == "sequence":
        yield "Only the start of a sequence can be pinned: its moves are still sampled."
    if unpinned := [spoken(name) for name in finding.counterexample if name not in finding.typed_inputs]:
        yield f"No step can give this {listed(unpinned)}, so that is still sampled."
    if not finding.typed_inputs:
        return
    example = result.example
    scenario, given, then, also = (
        keywords(example.feature.language, (k,))[-1] for k in ("scenario", "given", "then", "and")
    )
    steps = [*finding.settings, *(f"{subject_of_step(name)} {text}" for name, text in finding.typed_inputs.items())]
    yield "To pin it, paste this into the feature:"
    yield ""
    yield f"  {scenario}: {' '.join(f'{example.title}, with {show(finding.counterexample)}'.split())}"
    for index, step in enumerate(steps):
        yield f"    {also if index else given} {step}"
    yield f"    {then} {result.failure.step.text}"
