"""Formulas that would never finish, or would take too long, found before any is run."""

from collections.abc import Sequence

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.core.rules import AnyRule, Rule, defined_at
from aswritten.formulas.new_rules import Compiled, loop_of
from aswritten.inspection.mentions import mentions
from aswritten.values.plain_data import grouped


def refuse_endless(formulas: Sequence[Compiled]) -> None:
    """Refuse formulas that call one another in a loop, or too deeply. All of a game's are checked together."""
    by_rule = grouped((each.rule, each) for each in formulas)
    work: dict[AnyRule, tuple[int, int]] = {}

    def measure(rule: AnyRule, path: list[AnyRule]) -> tuple[int, int]:
        """For one answer of a rule: the most calls that it can make, and the deepest nesting of formulas."""
        if rule in path:
            loop = path[path.index(rule) :]
            for position, each in enumerate(loop):
                for compiled in by_rule.get(each, ()):
                    for called, line, *_ in compiled.calls:
                        if called is loop[(position + 1) % len(loop)]:
                            names = [other.name for other in loop[position:] + loop[:position]]
                            raise loop_of(names, defined_at(compiled.function)[0], line)
            # The loop is only among rules written in Python, which may rightly be recursive, so stop following it.
            return 0, 0
        if rule not in work:
            work[rule] = cost(rule, [*path, rule])
        return work[rule]

    def cost(rule: AnyRule, path: list[AnyRule]) -> tuple[int, int]:
        own = by_rule.get(rule, [])
        if sum(each in by_rule for each in path) > limits.FORMULA_DEPTH:
            raise _too_deep(own[0])
        in_python = [] if any(each.function is rule.as_written for each in own) else mentions(rule.as_written)
        below = [
            measure(used, path) for used in sorted((u for u in in_python if isinstance(u, Rule)), key=lambda r: r.ref)
        ]
        as_written = 1 + max((calls for calls, _ in below), default=0), max((depth for _, depth in below), default=0)
        most, deepest = as_written
        for compiled in own:
            parts = [as_written, *(measure(each.rule, path) if each.rule else as_written for each in compiled.calls)]
            times = [1, *(each.times for each in compiled.calls)]
            most = max(most, compiled.steps + sum(calls * n for (calls, _), n in zip(parts, times, strict=True)))
            deepest = max(deepest, 1 + max(depth for _, depth in parts))
            if most > limits.FORMULA_CALLS:
                advice = "Name each rule once where you can, under let. Give a list a lower at_most."
                raise _past(compiled, f"{limits.FORMULA_CALLS:,} calls of other rules in one answer", advice)
            if deepest > limits.FORMULA_DEPTH:
                raise _too_deep(compiled)
        return most, deepest

    for compiled in formulas:
        measure(compiled.rule, [])


def _too_deep(compiled: Compiled) -> Mistake:
    return _past(compiled, f"{limits.FORMULA_DEPTH} rules that each need the next", "Put some of them together.")


def _past(compiled: Compiled, limit: str, advice: str) -> Mistake:
    file, line = defined_at(compiled.function)
    return Mistake(f"{compiled.rule.name} is past the limit of {limit}", advice, file=file, line=line)
