"""The arithmetic in a mapping's table: numbers, names, + - * /, min, max and ramp. Nothing runs."""

import ast
import operator
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np

Lookup = Callable[[str], Any]

_LONGEST = 2000


def _ramp(x: Any, zero: Any, one: Any) -> Any:
    return np.minimum(np.maximum((x - zero) / (one - zero), 0), 1)


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
    "ramp": _ramp,
}


class Formula(NamedTuple):
    """`value` takes a function that gives the value of each of the `names`, in lower case."""

    value: Callable[[Lookup], Any]
    names: frozenset[str]


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    """Return a formula. Raises ValueError if the text is none."""
    names: set[str] = set()
    try:
        if len(text) > _LONGEST:
            raise ValueError(f"it is longer than {_LONGEST} characters")
        tree = ast.parse(text.strip().replace("−", "-").replace("×", "*"), mode="eval")
        return Formula(_built(tree.body, names), frozenset(names))
    except (SyntaxError, RecursionError, OverflowError, MemoryError) as error:
        raise ValueError("write a formula such as 0.5 * jaw + 0.1") from error


def _built(node: ast.expr, names: set[str]) -> Callable[[Lookup], Any]:
    match node:
        case ast.Constant(int() | float() as number):
            constant = np.float32(min(number, 1e30))
            return lambda _: constant
        case ast.Name(name):
            names.add(key := name.lower())
            return lambda lookup: lookup(key)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            function, parts = _OPERATORS[type(op)], [left, right]
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            function, parts = _OPERATORS[type(op)], [operand]
        case ast.Call(ast.Name("min" | "max" as name), [_, *_] as given, []):
            function, parts = _FUNCTIONS[name], [*given]
        case ast.Call(ast.Name("ramp"), [_, _, _] as given, []):
            function, parts = _FUNCTIONS["ramp"], [*given]
        case _:
            raise ValueError("use numbers with decimal points, names, + - * /, min, max and ramp")
    built = [_built(part, names) for part in parts]
    return lambda lookup: function(*[part(lookup) for part in built])
