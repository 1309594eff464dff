"""A formula said back in plain words, so that its writer can see whether it means what they meant."""

import ast

from aswritten.basics.names import listed, spoken

_NAMES = {"as_written": "the usual answer", "again": "a second roll"}
_SIGNS: dict[type, str] = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times", ast.Div: "divided by"}
_RELATIONS: dict[type, str] = {
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is among",
    ast.NotIn: "is not among",
}
_OF_ONE = {
    "floor": "{}, rounded down",
    "ceil": "{}, rounded up",
    "round": "{}, rounded",
    "abs": "{}, without any minus sign",
    "roll": "a roll of {}",
    "faces": "the faces of {}",
    "count": "the number of {}",
    "sum": "the total of {}",
    "min": "the lowest of {}",
    "max": "the highest of {}",
    "all": "all of {}",
    "any": "any of {}",
    "gm": "up to the GM ({})",
    "illegal": "illegal ({})",
    "unspecified": "unspecified ({})",
}
# Levels of precedence, loosest first. A part that binds more loosely than its place needs goes in brackets.
_CLAUSE, _OR, _AND, _NOT, _COMPARED, _SUM, _PRODUCT, _WHOLE = range(8)


def in_words(node: ast.expr, among: int = _CLAUSE) -> str:
    words, holds = _said(node)
    return words if holds >= among else f"({words})"


def _said(node: ast.expr) -> tuple[str, int]:
    match node:
        case ast.Name(id=name):
            return _NAMES.get(name, spoken(name)), _WHOLE
        case ast.Constant(value=value):
            return str(value), _WHOLE
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return f"-{in_words(operand, _WHOLE)}", _WHOLE
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return f"not {in_words(operand, _WHOLE)}", _NOT
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
            holds = _SUM if isinstance(sign, ast.Add | ast.Sub) else _PRODUCT
            # Words do not show that "times" binds tighter than "plus", so a product inside a sum gets brackets too.
            is_a_run = isinstance(left, ast.BinOp) and _said(left)[1] == holds
            return (
                f"{in_words(left, holds if is_a_run else _WHOLE)} {_SIGNS[type(sign)]} {in_words(right, _WHOLE)}",
                holds,
            )
        case ast.BoolOp(op=ast.Or(), values=[ast.Name(id="as_written"), ast.Name(id="again")]):
            return "the usual answer, rolled again if it fails", _CLAUSE
        case ast.BoolOp(op=sign, values=values):
            word, holds = ("and", _AND) if isinstance(sign, ast.And) else ("or", _OR)
            return f" {word} ".join(in_words(each, _NOT) for each in values), holds
        case ast.Compare(left=left, ops=signs, comparators=others) if all(type(each) in _RELATIONS for each in signs):
            sides = [in_words(each, _SUM) for each in (left, *others)]
            pairs = [f"{sides[n]} {_RELATIONS[type(sign)]} {sides[n + 1]}" for n, sign in enumerate(signs)]
            return " and ".join(pairs), _AND if pairs[1:] else _COMPARED
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            rest = in_words(otherwise, _CLAUSE if isinstance(otherwise, ast.IfExp) else _OR)
            return f"{in_words(body, _OR)} if {in_words(test, _OR)}, and otherwise {rest}", _CLAUSE
        case ast.Attribute(value=owner, attr=name):
            return f"{in_words(owner, _WHOLE)}'s {spoken(name)}", _WHOLE
        case ast.Subscript(value=table, slice=key):
            return f"{in_words(table, _WHOLE)} for {in_words(key, _WHOLE)}", _PRODUCT
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return f"({', '.join(in_words(each, _OR) for each in items)})" if items else "nothing", _WHOLE
        case ast.GeneratorExp(elt=item, generators=loops) | ast.ListComp(elt=item, generators=loops):
            return " ".join([in_words(item, _OR), *map(_loop, loops)]), _OR
        case ast.Call(func=called, args=values, keywords=named):
            return _call(called, values, named)
    return ast.unparse(node), _CLAUSE


def _loop(loop: ast.comprehension) -> str:
    only = "".join(f" where {in_words(each, _OR)}" for each in loop.ifs)
    return f"for each {in_words(loop.target)} among {in_words(loop.iter, _WHOLE)}{only}"


def _call(called: ast.expr, values: list[ast.expr], named: list[ast.keyword]) -> tuple[str, int]:
    name = called.id if isinstance(called, ast.Name) else ""
    if name in ("min", "max") and values[1:]:
        return _least_or_most(name, values)
    if name in _OF_ONE and len(values) == 1 and not named:
        is_a_suffix = _OF_ONE[name].startswith("{}")
        is_plain = name in ("roll", "faces") or not _OF_ONE[name].endswith("{}")
        words = in_words(values[0], _OR if is_plain or isinstance(values[0], ast.GeneratorExp) else _WHOLE)
        return _OF_ONE[name].format(words), _CLAUSE if is_a_suffix else _WHOLE if is_plain else _COMPARED
    given = [in_words(each, _WHOLE) for each in values]
    given += [f"{spoken(each.arg or '')} {in_words(each.value, _WHOLE)}" for each in named]
    if not given:
        return f"a fresh {in_words(called, _WHOLE)}", _WHOLE
    return f"{in_words(called, _WHOLE)} {'of' if values else 'with'} {listed(given)}", _COMPARED


def _least_or_most(name: str, values: list[ast.expr]) -> tuple[str, int]:
    """Say `min` or `max` in words. `max(x, 10)` is easily misread as "at most 10", so it is "x, but at least 10"."""
    numbers = [each for each in values if isinstance(getattr(each, "operand", each), ast.Constant)]
    if len(values) == 2 and len(numbers) == 1:
        (other,) = (each for each in values if each not in numbers)
        return f"{in_words(other)}, but at {'most' if name == 'min' else 'least'} {in_words(numbers[0])}", _CLAUSE
    word = ("low" if name == "min" else "high") + ("est" if values[2:] else "er")
    return f"the {word} of {listed(in_words(each, _SUM) for each in values)}", _COMPARED
