"""Stand-ins for the browser, and short ways to play and store a link."""

import random

from pyapp.core.amending import dice_of
from pyapp.core.work import finish as finish
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from pyapp.storage.store import Storage

NOON = 1_767_268_800  # 2026-01-01 12:00 UTC

HOSTILE_NAMES = (
    *("<img src=x onerror=alert(1)>", "=1+1", "Žofie", "龍", "🐉", "שרה", "a&score1=99", "100% + #1"),
    *('"O\'Neil", Jr.', "]] [[x|y]] {{z}}", "~~~~ __TOC__", "{winner} {0}", "%41"),
)


class MemoryStore:
    """localStorage, with a quota in characters."""

    def __init__(self, values=(), *, quota=None, blocked=False):
        self.values = dict(values)
        self.quota = quota
        self.blocked = blocked

    def used(self):
        return sum(len(key) + len(value) for key, value in self.values.items())

    def keys(self):
        return list(self.values)[::-1]  # browsers promise no order

    def everything(self):
        return dict(self.values)

    def get(self, key):
        return self.values.get(key)

    def set(self, key, value):
        growth = len(value) - len(self.values[key]) if key in self.values else len(key) + len(value)
        if self.blocked or (self.quota is not None and self.used() + growth > self.quota):
            return False
        self.values[key] = value
        return True

    def remove(self, key):
        self.values.pop(key, None)


class Clock:
    """Stands still until a test moves `now`."""

    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


def seeded(seed=0):
    return random.Random(seed).randrange


def loaded(*faces):
    """Dice numbered from 1 that land on these faces in turn, and fail the test if rolled once more."""
    to_come, ids = list(faces), seeded()

    def random_below(limit):
        if limit > 100:  # no die: part of an id
            return ids(limit)
        assert to_come, "one die too many was rolled"
        assert to_come[0] <= limit
        return to_come.pop(0) - 1

    return random_below


def storage(store=None, *, clock=None, seed=0, dice=None):
    """One tab's storage. Two of them with one store are two tabs; give each its own seed."""
    return Storage(store or MemoryStore(), clock or Clock(), dice or seeded(seed))


def link_for(rule, scores, dice=(), **more):
    """`link_for("oac", [18, 10], ["10", "6"], tie="draw")`. A house rule's keys may follow its id."""
    pairs = [f"score{seat}={score}" for seat, score in enumerate(scores, 1)]
    pairs += [f"dice{seat}={faces}" for seat, faces in enumerate(dice, 1)]
    return "&".join([f"rule={rule}", *pairs, *(f"{key}={value}" for key, value in more.items())])


def setup_of(link):
    return read_form(parse(link)).checked().setup


def played(link, dice=None):
    """The result of the link's own dice; `dice` rolls for the seats that have none."""
    return read_form(parse(link)).play(dice)


def faces_of(result):
    return [[face.value for face in result.faces(seat)] for seat in result.setup.seats]


def stored_contests(count, *, until=NOON, seed=0):
    """What localStorage holds after so many contests, a minute apart, between Ayla and a few others."""
    clock, dice = Clock(until - 60 * count), seeded(seed)
    tab = storage(clock=clock, seed=seed)
    for number in range(count):
        clock.now += 60
        rule, other = ("oac", "contest")[number % 2], ("Troll", "Guard", "Éowyn")[number % 3]
        tab.history.add(played(link_for(rule, [8 + dice(8), 8 + dice(8)], name1="Ayla", name2=other), dice))
    return tab.values.local_storage.values


def first_throws(contest, *seats):
    """Where these seats' first dice lie, to pick them up."""
    return tuple(spot for spot in dice_of(contest.replay()) if spot.turn.seat in seats and not spot.turn.nth)
