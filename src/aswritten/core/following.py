"""Inputs that follow from others, as `works_out` declares. Stories, scenes and questions all go by `rule_for`."""

from collections.abc import Callable, Collection, Container, Mapping, Sequence
from functools import partial
from operator import itemgetter

from aswritten.basics.errors import Mistake, NotKnown
from aswritten.basics.names import spoken
from aswritten.core.rules import AnyRule, Asking
from aswritten.core.ruleset import trace_in_force
from aswritten.values.annotations import Signature
from aswritten.values.domains import Product
from aswritten.values.verdicts import NoAnswer, NoValue
from aswritten.values.wording import show

WorkedOut = Mapping[str, Sequence[AnyRule]]
Values = Mapping[str, object]


def rule_for(
    worked_out: WorkedOut, name: str, is_given: Callable[[str], bool], under_way: tuple[str, ...] = ()
) -> AnyRule | None:
    """The first rule that can work out this input: its required inputs are known or, if none is required, any one is.

    `under_way` has the inputs that are being worked out, which cannot serve as their own sources.
    """
    if name in under_way:
        return None

    def is_known(source: str) -> bool:
        return source not in under_way and bool(
            is_given(source) or rule_for(worked_out, source, is_given, (*under_way, name))
        )

    for rule in worked_out.get(name, ()):
        required = [each for each in rule.inputs.fields if each not in rule.signature.defaults]
        if all(map(is_known, required)) if required else any(map(is_known, rule.inputs.fields)):
            return rule
    return None


def rules_behind(worked_out: WorkedOut, names: Collection[str]) -> list[AnyRule]:
    """Every rule that might be used to work out these inputs."""
    rules = [*dict.fromkeys(rule for name in names for rule in worked_out.get(name, ()))]
    for rule in rules:
        rules += [each for name in rule.inputs.fields for each in worked_out.get(name, ()) if each not in rules]
    return rules


def inputs_behind(worked_out: WorkedOut, names: Collection[str]) -> set[str]:
    """These inputs, and every one that they might be worked out from."""
    return {*names, *(name for rule in rules_behind(worked_out, names) for name in rule.inputs.fields)}


def case_from(worked_out: WorkedOut, rule: AnyRule, values: Values) -> tuple[object, ...]:
    """A rule's inputs: each as it is among the values, or else as it follows from them, or else its default."""
    return case_reader(worked_out, rule, values)(values)


def case_reader(
    worked_out: WorkedOut, rule: AnyRule, given: Container[str], under_way: tuple[str, ...] = ()
) -> Callable[[Values], tuple[object, ...]]:
    """`case_from` for any values that have these names. Where each input comes from is settled only once."""

    def reader(name: str) -> Callable[[Values], object]:
        if name in given:
            return itemgetter(name)
        if source := rule_for(worked_out, name, given.__contains__, under_way):
            case = case_reader(worked_out, source, given, (*under_way, name))
            # `source` may give no value, but a verdict such as illegal. For one of the rule's own inputs, that is
            # raised at once. For an input that a house rule added, it is stored, and raised only if the input is read.
            is_own = name in rule.stands_for.inputs.fields
            return (lambda values: source(*case(values))) if is_own else partial(_verdict, source, case)
        if name in rule.signature.defaults:
            return lambda _: rule.signature.defaults[name]
        return partial(_not_known, f"the {spoken(rule.name)} needs the {spoken(name)}, which is not known here")

    readers = [*map(reader, rule.inputs.fields)]
    return lambda values: tuple([read(values) for read in readers])


def _not_known(message: str, _: Values) -> object:
    raise NotKnown(message)


def _verdict(rule: AnyRule, case: Callable[[Values], tuple[object, ...]], values: Values) -> object:
    try:
        return rule(*case(values))
    except NoAnswer as no_answer:
        return no_answer.verdict


def follows(worked_out: WorkedOut, name: str, values: Mapping[str, object]) -> tuple[object, ...]:
    """What an input comes to from the other values, as a 1-tuple, or () if it does not follow from them."""
    others = {key: value for key, value in values.items() if key != name}
    rule = rule_for(worked_out, name, others.__contains__)
    return (_verdict(rule, case_reader(worked_out, rule, others, (name,)), others),) if rule else ()


def asked_from(worked_out: WorkedOut, rule: AnyRule, given: Collection[str]) -> AnyRule:
    """A wrapper of the rule for a question with the `given` inputs. It works out the inputs that follow from those."""
    sources = {name: rule_for(worked_out, name, (set(given) - {name}).__contains__) for name in rule.inputs.fields}
    if not (following := [name for name, source in sources.items() if source]):
        return rule
    fields = {name: of for name, of in rule.inputs.fields.items() if name in given or name not in following}
    for source in rules_behind(worked_out, following):
        fields |= {name: of for name, of in source.inputs.fields.items() if name in given and name not in fields}

    def ask(*case: object) -> object:
        # Record all of `work_out` as one call of the rule that was asked about. Otherwise the trace (the tree of rule
        # calls) would start with a rule that only works out one of the inputs.
        trace = trace_in_force.get()
        return trace.call(asked, rule.ref, work_out, case, {}) if trace else work_out(*case)

    def work_out(*case: object) -> object:
        values = dict(zip(fields, case, strict=True))
        for name in (name for name in following if name in given):
            _refuse_a_contradiction(name, values[name], *follows(worked_out, name, values))
        return rule(*case_from(worked_out, rule, values))

    defaults = {name: value for name, value in rule.signature.defaults.items() if name in fields}
    new_inputs = [new for new in getattr(rule, "new_inputs", ()) if new.name in fields]
    asked = Asking(rule, ask, Signature(Product(fields), defaults, rule.signature.hints), new_inputs)
    asked.result = rule.result
    return asked


def _refuse_a_contradiction(name: str, given: object, worked_out: object) -> None:
    # A given value may stand where the worked-out one is unspecified or up to the GM, but not where it is illegal.
    if isinstance(worked_out, NoValue):
        if worked_out.kind == "illegal":
            raise NoAnswer.of(worked_out)
    elif given != worked_out:
        message = f"the {spoken(name)} is given as {show(given)}, but the other inputs make it {show(worked_out)}"
        raise Mistake(message, "Leave it out, or make them agree.")
