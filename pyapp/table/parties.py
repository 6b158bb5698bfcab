"""Who wins or loses together: a seat alone, or a side."""

from pyapp.core.setup import Setup
from pyapp.formats.contests.stored import Contest
from pyapp.text.names import for_sentences, names, side_name


def party_of(setup: Setup, seat: int) -> str:
    """The key of this seat's odds."""
    return setup.at(seat).side if setup.mode == "sides" else str(seat)


def party_names(setup: Setup) -> dict[str, str]:
    """Fit to stand in a sentence."""
    if setup.mode == "sides":
        return {"a": side_name(setup, "a"), "b": side_name(setup, "b")}
    return {str(seat): name for seat, name in for_sentences(names(setup)).items()}


def colour_of(party: str) -> int:
    return int({"a": 1, "b": 2}.get(party, party))


def colour_at(setup: Setup, seat: int) -> int:
    return colour_of(party_of(setup, seat))


def colour_in(contest: Contest, seat: int) -> int:
    return colour_of(contest.side(seat) if contest.mode == "sides" else str(seat))


def situation_is_for(setup: Setup, seat: int, side: str) -> list[int]:
    """A situation helps the "actor" or the "defender", whoever's card it was picked on."""
    theirs = [one for one in setup.seats if setup.acts(one) == (side == "actor")]
    return [seat] if seat in theirs else theirs
