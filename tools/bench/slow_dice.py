"""Search for set-ups that would hold the page up: python -m tools.bench.slow_dice [SECONDS [SEED]]

It runs in this interpreter, which is two to three times as fast as the page's. Each set-up is read, played and has its
odds worked out. The slowest at each of those is printed as a link, to be kept in `worst_dice.py`.
"""

import gc
import random
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import repeat
from time import monotonic, process_time

from pyapp import games
from pyapp.core.contest import Unfinished, play
from pyapp.core.dice.parser import parse
from pyapp.core.dice.supply import Supply
from pyapp.core.faults import Fault
from pyapp.core.odds import ranks
from pyapp.core.odds.winning import odds
from pyapp.core.series import series_odds
from pyapp.core.setup import Setup
from pyapp.formats.setups.links import spell
from pyapp.formats.setups.reading import checked_setup
from pyapp.text.refusal import Refusal

MOST_MEMORY = 1 << 30
SECONDS_OF_ODDS = 0.5  # for one set-up. Later steps are seldom longer than earlier ones

type Took = tuple[float, str]  # milliseconds, and where


def _roll(most: int) -> str:
    count, sides = random.choice([1, 2, most, random.randint(1, most)]), random.choice([2, 3, 6, 10, 20, 50, 100])
    options = [f"ro<={random.choice([1, sides - 1])}", "!!", f"k{random.choice('hl')}{random.randint(1, count)}"]
    counting = [f"cs{random.choice('<>')}={random.randint(1, sides)}"] if random.random() < 0.2 else []
    return f"{count}d{sides}" + "".join([option for option in options if random.random() < 0.5] + counting)


def _notation() -> str:
    while True:
        size = random.choice([1, 1, 2, 3, 6, 12, 19])
        rolls = [_roll(30 // size) if size < 7 else random.choice(["d2!", "d3!", "d6!", "d%!"]) for _ in range(size)]
        if random.random() < 0.5:
            text = "".join(random.choice("++-") + roll for roll in rolls)
        else:
            members = [roll + random.choice(["", "", "", "", "+999", "-999"]) for roll in rolls] + ["9"]
            text = f"{{{','.join(members)}}}k{random.choice('hl')}{random.choice([1, random.randint(1, size)])}"
        with suppress(Fault):
            parse(text)
            return text


def _fields() -> dict[str, str]:
    rule, seats = random.choice(["dice", "house", random.choice(games.IDS)]), random.choice([2, 2, 3, 6, 12, 12])
    fields = {"rule": rule, "tie": "reroll", "mode": random.choice(["all", "all", "each", "sides"])}
    fields["need"] = random.choice(["one", "half", "all"])
    if rule == "house":
        fields |= {"throw": _notation(), "scoring": random.choice(["add", "subtract", "under-high", "hits"])}
        fields |= {"allfail": random.choice(["tie", "lowest", "nobody"]), "best": random.choice("01")}
    dice = [_notation() for _ in range(random.choice([1, seats]))]
    has_bonus, reach = random.random() < 0.4, random.choice([0, 10, 30, 500, 999])
    for seat in range(1, seats + 1):
        score = random.choice(games.game("swade").score_choices) if rule == "swade" else random.randint(0, reach)
        fields |= {f"score{seat}": str(score), f"side{seat}": "ba"[seat % 2]}
        fields[f"roll{seat}"] = random.choice(dice) if rule == "dice" else ""
        fields[f"bonus{seat}"] = random.choice(dice) if has_bonus else ""
    return fields


def _timed(call: Callable[[], object]) -> Took:
    """The quicker of two runs, each with nothing remembered."""
    times = []
    for _ in range(2):
        ranks.forget()
        start = process_time()
        with suppress(Fault, Unfinished):
            call()
        times.append(1000 * (process_time() - start))
    return min(times), ""


def _longest_step(setup: Setup) -> Took:
    ranks.forget()
    work = series_odds(setup._replace(first=9), {}) if len(setup.seats) == 2 else odds(setup)
    longest, where = (0.0, ""), "the start"
    start = began = process_time()
    for _ in work:
        took, inner = process_time() - start, work
        longest = max(longest, (1000 * took, f"after {where}"))
        while deeper := getattr(inner, "gi_yieldfrom", None):
            inner = deeper
        where = f"{inner.gi_code.co_name}:{inner.gi_frame.f_lineno}"  # type: ignore[attr-defined]
        if (start := process_time()) - began > SECONDS_OF_ODDS:
            break
    return max(longest, (1000 * (process_time() - start), f"after {where}"))


def _tying() -> Callable[[int], int]:
    """Low faces for a while, so that equals tie, and then fair ones."""
    lows = repeat(0, 1000)
    return lambda sides: next(lows, random.randrange(sides))


def _measured(fields: dict[str, str]) -> dict[str, Took]:
    setup = checked_setup(fields)
    return {
        "reading": _timed(lambda: checked_setup(fields)),
        "playing": _timed(lambda: play(setup, Supply(_tying(), {}))),
        "a step of the odds": _longest_step(setup),
    }


def search(seconds: float) -> None:
    worst: dict[str, tuple[Took, str]] = {}
    stop, tried = monotonic() + seconds, 0
    while monotonic() < stop:
        fields = {key: value for key, value in _fields().items() if value}
        with suppress(Refusal):
            for what, found in _measured(fields).items():
                worst[what] = max(worst.get(what, (found, "")), (found, spell(fields)))
            tried += 1
    print(f"{tried} set-ups")
    for what, ((took, where), link) in worst.items():
        print(f"{what}: {took:.1f} ms {where}\n  #{link}")


if __name__ == "__main__":
    seconds = int(sys.argv[1]) if sys.argv[1:] else 60
    random.seed(sys.argv[2] if sys.argv[2:] else None)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    signal.alarm(2 * seconds + 10)  # a limit on CPU time would make its clock coarse
    gc.freeze()  # as the page does
    search(seconds)
