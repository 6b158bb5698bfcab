"""What the build makes of a NamedTuple must behave as typing's does."""

import copy
import traceback

import pytest

from pyapp.core.setup import Setup
from tools.runtime import named_tuples
from tools.runtime.compiling import compiled

SOURCE = """
from typing import NamedTuple
LIMIT: int = 3

class Die(NamedTuple):
    sides: int
    count: int = LIMIT
    name: str = ""

    @property
    def highest(self) -> int:
        return self.sides * self.count

class Marked(Die):
    pass
"""


def outcome(expression, names):
    try:
        return repr(eval(expression, names | {"copy": copy}))
    except Exception as error:
        return "refused" if isinstance(error, TypeError | ValueError) else type(error)


@pytest.mark.parametrize(
    "expression",
    [
        "Die(6), Die(name='wild', sides=8), Marked(4, 1)",
        "Die(6).highest, Die(6).count, Die(6)[1], [*Die(6)], Die(6)._asdict()",
        "Die(6)._replace(count=1), Marked(6)._replace(name='x'), Die._make([1, 2, 'x']), copy.copy(Die(6))",
        "Die(6) == (6, 3, ''), hash(Die(6)) == hash((6, 3, '')), Die(4) < Die(6)",
        "Die._fields, Die.__match_args__, LIMIT",
        "Die()",
        "Die(6, faces=2)",
        "Die(6)._replace(faces=2)",
        "setattr(Die(6), 'sides', 8)",
        "setattr(Die(6), 'faces', 8)",
    ],
)
def test_a_named_tuple_behaves_as_it_does_in_the_source(expression):
    plain, built = {}, {}
    exec(SOURCE, plain)
    exec(compiled("pyapp/die.py", SOURCE), built)
    assert issubclass(built["Die"], named_tuples.Base)
    assert outcome(expression, built) == outcome(expression, plain)


def test_the_tests_run_the_classes_that_ship():
    assert issubclass(Setup, named_tuples.Base)


@pytest.mark.parametrize("path", ["pyapp/fails.py", "library/fails.py"])
def test_a_traceback_names_the_function_and_its_first_line(path):
    names = {}
    exec(compiled(path, "def fail():\n    zero = 0\n    return 1 / zero"), names)
    with pytest.raises(ZeroDivisionError) as raised:
        names["fail"]()
    assert traceback.extract_tb(raised.tb)[-1][:3] == (path, 1, "fail")
