"""Valid set-ups as link fields, and valid notation."""

from hypothesis import strategies as st

from pyapp.core.odds.winning import odds
from pyapp.core.work import finish
from tests.shortcuts import setup_of

TIES = ["draw", "reroll", "actor", "defender", "score"]
OWN_TIES = {"oac": ["rolloff"], "coc": ["score-rolloff"], "house": ["rolloff"]}
EDGES = {
    "5e": (-1, 1),
    "coc": (-2, 2),
    "swade": (-1, 0),
    "dragonbane": (-2, 2),
    "dragonbane-open": (-1, 1),
    "traveller": (-1, 1),
}
GRADED = ("pendragon", "coc", "mythras", "brp", "dg", "dragonbane", "dragonbane-open")
POOLS = ("yze", "v5", "shadowrun")

# Close enough to tie often, and wide enough to cross each game's boundaries.
SCORES = {
    "oac": range(-1, 24),
    **dict.fromkeys(("contest", "5e", "d20", "red", "traveller", "troika", "troika-versus"), range(-2, 9)),
    "fate": range(-1, 6),
    "gurps": range(6, 17),
    "pendragon": range(-1, 42),
    **dict.fromkeys(("coc", "wfrp", "mythras", "brp", "dg"), range(-1, 125)),
    **dict.fromkeys(("dragonbane", "dragonbane-open"), range(22)),
    **dict.fromkeys(POOLS, range(-1, 4)),
    "swade": (4, 6, 8, 10, 12),
    "house": range(-1, 5),
}

seeds = st.integers(0, 2**32)


def odds_of(link):
    return finish(odds(setup_of(link)))


@st.composite
def house_rules(draw, dice=("d4", "dF"), counts=("1", "2", "pool")):
    choices = {
        "die": dice,
        "count": counts,
        "scoring": ["add", "subtract", "under-high", "under-low", "hits"],
        "best": "01",
        "worst": "01",
        "allfail": ["tie", "nobody", "nearest", "lowest"],
    }
    return {key: draw(st.sampled_from(options)) for key, options in choices.items()}


@st.composite
def setups(draw, rules=tuple(SCORES), *, ties=None, most=5, modes=("all", "each", "sides"), auto=True, plain=False):
    """`plain` leaves out bonus dice and fixed numbers."""

    def pick(choices):
        return str(draw(st.sampled_from(choices)))

    rule = pick(rules)
    fields = {"rule": rule, "mode": pick(modes)} | (draw(house_rules()) if rule == "house" else {})
    fields["tie"] = pick([tie for tie in TIES + OWN_TIES.get(rule, []) if not ties or tie in ties])
    graded = plain or rule in GRADED or fields.get("scoring", "").startswith("under")
    counted = rule in POOLS or fields.get("count") == "pool" or fields.get("scoring") == "hits"
    seats = draw(st.integers(2, most))
    for seat in range(1, seats + 1):
        fields[f"score{seat}"] = pick(SCORES[rule])
        if not graded and seat > 1 and pick(range(6)) == "5":
            fields[f"fixed{seat}"] = pick(["meet", "beat"])
        dice = [] if graded or counted or f"fixed{seat}" in fields else ["1d4", "-1d4"]
        fields[f"bonus{seat}"] = pick([0, 0, 0, 1, -2, *dice])
        fields[f"edge{seat}"] = str(draw(st.integers(*EDGES.get(rule, (0, 0)))))
        if fields["mode"] == "sides":
            fields[f"side{seat}"] = {1: "a", 2: "b"}.get(seat) or pick("ab")
    if fields["mode"] == "sides":
        fields["need"] = pick(["one", "half", "all"])
    if auto and pick(range(8)) == "7":
        fields["auto"] = pick(range(1, seats + 1))
    return fields


@st.composite
def rolls(draw, most=4):
    """One term, as the answers to each question that notation can ask."""
    count, sides = draw(st.integers(1, most)), draw(st.sampled_from([2, 3, 4, 6, 7, 10, "F"]))
    roll = {"count": count, "sides": sides}
    if count > 1 and draw(st.booleans()):
        roll["keep"] = draw(st.sampled_from(["kh", "kl", "dh", "dl"])), draw(st.integers(1, count - 1))
    if sides != "F":
        if draw(st.booleans()):
            roll["reroll"] = draw(st.integers(1, sides - 1))
        if draw(st.booleans()):
            roll["explode"] = "!!" if "keep" in roll else draw(st.sampled_from(["!", "!!"]))
        if not draw(st.integers(0, 2)):
            roll[draw(st.sampled_from(["at_least", "at_least", "at_most"]))] = draw(st.integers(1, sides))
            roll["ones_cancel"] = roll.get("at_least", 0) > 1 and draw(st.booleans())
    return roll


@st.composite
def groups(draw):
    members = draw(st.lists(st.tuples(rolls(most=2), st.integers(-3, 3)), min_size=2, max_size=3))
    return {"members": members, "keep": (draw(st.sampled_from(["kh", "kl"])), draw(st.integers(1, len(members))))}


def written(term):
    keep = "".join(map(str, term.get("keep", "")))
    if "members" in term:
        return f"{{{','.join(f'{written(roll)}{number:+}' for roll, number in term['members'])}}}{keep}"
    marks = {"reroll": "ro<=", "at_least": "cs>=", "at_most": "cs<="}
    reroll, high, low = (f"{mark}{term[key]}" if key in term else "" for key, mark in marks.items())
    count = high + low + ("f1" if term.get("ones_cancel") else "")
    return f"{term['count']}d{term['sides']}{reroll}{term.get('explode', '')}{keep}{count}"


def text_of(notation):
    terms, number = notation
    return "".join(f"{sign}{written(term)}" for sign, term in terms) + f"{number:+}"


notations = st.tuples(
    st.lists(st.tuples(st.sampled_from("++-"), rolls() | rolls() | groups()), min_size=1, max_size=3),
    st.integers(-5, 5),
).filter(lambda notation: len(text_of(notation)) <= 100)
