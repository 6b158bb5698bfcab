"""What each contestant and each side is called."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count

from pyapp.core.setup import Setup
from pyapp.locales import _
from pyapp.text.bonuses import brought
from pyapp.text.words import isolated, listed, same_name

type Names = Mapping[int, str]  # by seat


def told_apart(names: Sequence[str]) -> dict[int, str]:
    """No two alike: a blank is "Player 2", and a namesake is "Goblin 3". The number is the seat's, as on its card."""
    # Translators: stands for a name that was left blank.
    given = [name or _("Player {seat}", seat=seat) for seat, name in enumerate(names, 1)]
    keys = [same_name(name) for name in given]
    taken, told = set(keys), {}
    for seat, (name, key) in enumerate(zip(given, keys, strict=True), 1):
        if keys.count(key) > 1:
            pattern = "{} ({})" if name[-1].isdigit() else "{} {}"
            number = next(number for number in count(seat) if pattern.format(key, number) not in taken)
            taken.add(pattern.format(key, number))
            name = pattern.format(name, number)
        told[seat] = name
    return told


def names(setup: Setup) -> dict[int, str]:
    return dict(_told_apart_once(tuple([contestant.name for contestant in setup.contestants])))


_told_apart_once = lru_cache(maxsize=4)(told_apart)  # each card asks for them all


def for_sentences(called: Names) -> dict[int, str]:
    return {seat: isolated(name) for seat, name in called.items()}


def cast_in_words(setup: Setup, *, with_scores: bool = False) -> str:
    called = for_sentences(names(setup))
    for seat in setup.seats if with_scores else ():
        if brings := brought(setup, seat):
            called[seat] += f" ({brings})"
    acting, others = ([called[seat] for seat in setup.seats if setup.acts(seat) == acts] for acts in (True, False))
    return _("{names} against {opponents}", names=listed(acting), opponents=listed(others))


def side_name(setup: Setup, side: str) -> str:
    called = names(setup)
    return side_of([called[seat] for seat in setup.on_side(side)])


def side_of(members: Sequence[str]) -> str:
    if not members:
        # Translators: stands for the name of a side with no members.
        return _("Nobody")
    # Translators: a team, called after its first member. It stands wherever a name can, and is never inflected.
    return isolated(members[0]) if len(members) == 1 else _("{name}’s side", name=isolated(members[0]))
