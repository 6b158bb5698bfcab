"""Contests that nobody sees, played once for each version when static/js/offline.js finds the page idle.

Chromium keeps the interpreter's compiled code for later visits only once enough of it has run hot, which a start and a
few rolls do not reach.
"""

import json
from collections.abc import Callable, Generator

from pyapp.browser.page import Event, when, window
from pyapp.core.dice.die import RandomBelow
from pyapp.core.odds.winning import odds
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse, spell
from pyapp.text.verdicts import spoken
from pyapp.ui.shell import jobs
from pyapp.ui.shell.dice import dice
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import html

GAMES = ("oac", "contest", "5e", "d20", "coc", "fate", "gurps", "pendragon", "shadowrun")
SCORES = range(1, 26)


def bind(random_below: RandomBelow) -> None:
    @when("tussle:warm-up", window)
    @guarded
    def warm_up(event: Event) -> None:
        jobs.run("warm-up", _contests(random_below, done=event.detail))


def _contests(random_below: RandomBelow, done: Callable[[], None]) -> Generator[None]:
    """Nothing is drawn or stored, and the odds bypass those that the table keeps."""
    for score in SCORES:
        for rule in GAMES:
            yield
            link = spell({"rule": rule, "name1": "Ayla", "score1": str(score), "score2": "5"})
            result = read_form(parse(link)).play(random_below)
            thrown = [dice(throw.dice, 1, solid=True) for throw in result.throws(1)]
            json.dumps(html("<p>{}</p>{}", spoken(result), thrown))
            yield from odds(result.setup)
    done()
