"""The links that hold the page up longest, as `slow_dice.py` found them."""

from pyapp.core.contest import MAX_DICE, MAX_THROWS
from pyapp.formats.setups.links import spell
from tools.bench.rig import Rig, Rows

LIMIT = 50  # milliseconds
HEAVY = "{d100ro<=99!,d100ro<=98!" + ",d2!" * 17 + "}kh9"
FAR_APART = "{d3!,d3!-999,d2!,d6!,d3!+999,d3!,d6!,d2!,d2!,d%!+999,d3!,d3!,9}kl12"
MANY_TOTALS = "d2!-d%!+d%!+d2!+d3!+d%!-d6!+d6!+d3!+d6!-d3!+d3!"

# The longest that the page is deaf, from following a link, through a tap on Roll if it asks for one, and for a while.
BLOCKED = """async ([link, rolls]) => {
  const wait = (act, milliseconds) => {
    const stop = performance.now() + milliseconds;
    return until(act, () => performance.now() > stop);
  };
  const [, opening] = await wait(() => (location.hash = link), 2500);
  const [, rolling] = rolls ? await wait(() => tap("[data-testid=roll]"), 1500) : [0, 0];
  return [opening, rolling];
}"""


def _table(rule: dict[str, str], seats: int, **each: str) -> dict[str, str]:
    own = {f"{key}{seat}": value for seat in range(1, seats + 1) for key, value in each.items()}
    return {**rule, "tie": "reroll", **own}


def _faces(*runs: tuple[int, int]) -> str:
    """From pairs of a face and how often it comes."""
    return ",".join(str(face) for face, times in runs for _ in range(times))


def _links() -> dict[str, dict[str, str]]:
    any_dice, ones = {"rule": "dice"}, (1, 42)  # a throw of HEAVY and its bonus takes 42 faces
    under = {"rule": "house", "throw": "10d100", "scoring": "under-high"}
    rounds = MAX_THROWS // 2
    return {
        "two of the heaviest group, tied once": _table(any_dice, 2, roll=HEAVY, bonus=HEAVY)
        | {"dice1": _faces(ones, (1, 1), (9, 1), (1, 40)), "dice2": _faces(ones, ones)},
        "twelve of it, tied, as a result link": _table(any_dice, 12, roll=HEAVY, dice=_faces(ones))
        | {"dice1": _faces((1, 22), (9, 1), (1, 19)), "won": "1"},
        "a group whose rolls lie far apart": _table(any_dice, 2, roll=FAR_APART),
        "twelve with 3,000 totals each": _table({"rule": "house", "throw": MANY_TOTALS}, 12)
        | {f"score{seat}": str(3 * seat) for seat in range(1, 13)},
        "twelve of `30d100!!kl29`": _table(any_dice, 12, roll="30d100!!kl29"),
        "twelve who roll under with `10d100`, and all but surely fail": _table(under, 12, score="200"),
        f"{rounds:,} rounds of typed ties": _table({"rule": "oac"}, 2, score="0", dice=_faces((9, rounds)))
        | {"dice1": _faces((9, rounds - 1), (1, 1))},
        f"a die that explodes {MAX_DICE - 2:,} times": _table(any_dice, 2, roll="d2!", dice="1")
        | {"dice1": _faces((2, MAX_DICE - 2), (1, 1))},
        "more typed dice than the limit": _table(any_dice, 2, roll="d2!", dice=_faces((2, 1900), (1, 1))),
    }


def worst_dice(rig: Rig) -> Rows:
    with rig.profile() as profile:
        for name, fields in _links().items():
            with rig.started(profile) as page:
                opening, rolling = page.evaluate(BLOCKED, [spell(fields), "won" not in fields])
                # A page that did nothing at all would not be blocked either.
                page.wait_for_selector("[data-testid=verdict][data-winner], [data-testid=error]", state="attached")
            measured = f"opening {opening:.0f} ms" + (f"; Roll {rolling:.0f} ms" if rolling else "")
            yield f"Input blocked by {name}", measured, f"{LIMIT} ms", max(opening, rolling) <= LIMIT
