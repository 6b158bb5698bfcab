"""A field is a row: one test takes every row through everything, and then a row that nothing else knows of."""

import subprocess
import sys

import pytest

from pyapp.formats.fields import FIELD, ON_THE_TABLE, rows
from pyapp.formats.setups.links import fragment, parse, shared_fields
from pyapp.table import seats
from pyapp.table.problems import odds_are_known
from tests.table.gm import Gm
from tools.page import script_settings
from tools.serve import ROOT

SCORES = "score1=6&score2=6&score3=6"
HOUSE = f"rule=house&{SCORES}"

# For each row: a set-up in which it means something, and a value that is not its default.
SAMPLES = {
    "rule": (SCORES, "contest"),
    **{key: (HOUSE, value) for key, value in parse("house=Brawl&count=2&die=d8&throw=2d6&scoring=subtract").items()},
    **{key: (HOUSE, value) for key, value in parse("best=1&worst=1&allfail=nobody&ontie=actor").items()},
    "hit": (f"{HOUSE}&scoring=hits", "5"),
    **{key: (SCORES, value) for key, value in parse("tie=actor&mode=each&auto=2&name=Bo&stat=Wits&score=7").items()},
    **{key: (SCORES, value) for key, value in parse("bonus=-2&fixed=meet&title=Gate&win=In&lose=Out&hide=1").items()},
    **{key: (f"mode=sides&{SCORES}", value) for key, value in parse("need=all&first=2&lead=2&side=a").items()},
    **{key: (SCORES, value) for key, value in parse("draw=Neither&you=2&once=1").items()},
    "edge": (f"rule=5e&{SCORES}", "1"),
    "roll": ("rule=dice&roll1=d6&roll3=d6", "2d6"),
}


def take_through(field, setup, value):
    key = f"{field.key}2" if field.seat else field.key
    gm = Gm(f"{setup}&{key}={value}").reload()
    assert parse(fragment(shared_fields(gm.table.fields)))[key] == value
    assert field.key in script_settings()["seatKeys" if field.seat else "setupKeys"]
    if field.seat:
        assert seats.with_first(gm.table, 2).fields.get(f"{field.key}1", "a") == value  # the usual side is left out
    stored = gm.history.get(gm.roll()).fields
    assert stored.get(key) == (None if field.part == "encounter" else value)
    assert (key in gm.table.fields) is not field.per_roll

    bad = Gm(f"{setup}&{key}={'?' * 501}")
    assert (list(bad.messages), bad.roll(), odds_are_known(bad.table)) == ([key], None, not field.in_odds)


@pytest.mark.parametrize("field", rows(*ON_THE_TABLE), ids=lambda field: field.key)
def test_every_row_is_linked_remembered_moved_stored_and_checked(field):
    take_through(field, *SAMPLES[field.key])


ADD_A_ROW = """
from pyapp.formats import fields
row = fields.Field("weather", "weather", fields.choice, ("sun", "rain"), seat={seat})
fields.FIELDS += (row,)
fields.FIELD["weather"] = row
fields.SEAT_OF |= {{f"weather{{seat}}": seat for seat in range(1, 13) if row.seat}}
from tests.formats.test_fields import SCORES, take_through
take_through(row, SCORES, "rain")
"""


@pytest.mark.parametrize("seat", [False, True])
def test_a_new_row_needs_nothing_else(seat):
    assert "weather" not in FIELD
    subprocess.run([sys.executable, "-c", ADD_A_ROW.format(seat=seat)], cwd=ROOT, check=True)
