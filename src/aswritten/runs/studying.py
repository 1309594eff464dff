"""`rulings` and `mutate`, over a project's features."""

from collections.abc import Sequence

from aswritten.analysis.progress import tracked
from aswritten.core.mistakes import Problem
from aswritten.core.system import System
from aswritten.files.toml import FaultyFile
from aswritten.project.project import Project
from aswritten.report.model import Report
from aswritten.scenarios.running import Run, examples_of, sound_examples
from aswritten.studies.mutation import Mutation, mutate
from aswritten.studies.rulings import RulingStudy, study


def study_rulings(project: Project, systems: Sequence[System]) -> list[RulingStudy]:
    """A faulty feature could hide a worked example that a reading contradicts, so all must be sound first."""
    everything = sound_examples(project.features(systems))
    examples = {system: [placed for placed in everything if placed.feature.system is system] for system in systems}
    rulings = [(system, ruling) for system in systems for ruling in system.rulings.values()]
    return [study(system, ruling, examples[system]) for system, ruling in tracked(rulings, "Comparing readings")]


def mutate_systems(project: Project, systems: Sequence[System]) -> list[Mutation]:
    """A scenario that already fails would seem to notice every mutant, so all must pass first."""
    features = project.features(systems)
    results = [Run(placed).finish() for feature in tracked(features, "Checking") for placed in examples_of(feature)]
    problems = [problem for feature in features for problem in feature.problems]
    problems += [problem for result in results for problem in result.problems]
    if faults := Report(systems, results=results, problems=problems).faults():
        refusal = Problem(None, 1, "mutation needs passing scenarios", "Mend these first.")
        raise FaultyFile([*dict.fromkeys(faults), refusal])
    return [mutate(system, [r for r in results if r.placed.feature.system is system]) for system in systems]
