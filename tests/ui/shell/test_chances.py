import pytest

from pyapp.core.odds.winning import odds
from pyapp.core.work import finish
from pyapp.ui.shell import chances as module
from pyapp.ui.shell.chances import chances
from tests.shortcuts import setup_of


@pytest.fixture
def begun(monkeypatch):
    """One entry for each time that the odds were begun."""
    begun = []
    monkeypatch.setattr(module, "odds", lambda setup: begun.append(setup) or odds(setup))
    monkeypatch.setattr(module, "_found", {})
    return begun


def crowd(more=""):
    return setup_of("&".join(f"score{seat}={seat + 5}" for seat in range(1, 9)) + more)


def test_those_who_ask_at_once_share_one_piece_of_work_whatever_the_names(begun):
    askers = [chances(crowd()), chances(crowd("&name1=Ayla"))]
    for asker in askers:
        next(asker)
    assert finish(askers[1]) == finish(askers[0]) == finish(chances(crowd())) == finish(odds(crowd()))
    assert len(begun) == 1


def test_work_that_nobody_waits_for_is_let_go(begun):
    asker = chances(crowd())
    next(asker)
    del asker
    finish(chances(crowd()))
    assert len(begun) == 2
