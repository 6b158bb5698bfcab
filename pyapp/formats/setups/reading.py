"""The one reading of a set-up, whether it comes from the form, a link or storage, and its way back into keys."""

from typing import Any

from pyapp import games
from pyapp.core.bonus import NO_BONUS
from pyapp.core.checks import blanks, faults
from pyapp.core.contestant import Contestant
from pyapp.core.dice.hands import Roll
from pyapp.core.dice.notation import only
from pyapp.core.rule import Rule
from pyapp.core.setup import Setup
from pyapp.formats.fields import FIELD, Field, rows
from pyapp.formats.setups.seats import seat_count, usual_side, with_every_seat
from pyapp.formats.values import Fields, filled, plain, whole_number
from pyapp.locales import _
from pyapp.text.faults import refusal_for
from pyapp.text.refusal import Blank, Problems, Refusal
from pyapp.text.words import quoted

_ROWS = [field for field in rows("setup") if field.key != "rule"]
_OF_SETUP = [field for field in _ROWS if not field.seat and field.key in Setup._fields]
_OF_CONTESTANT = [field for field in _ROWS if field.seat and field.key in Contestant._fields]
_EXTRAS = [field for field in _ROWS if field not in (*_OF_SETUP, *_OF_CONTESTANT)]


def read_setup(fields: Fields, problems: Problems) -> Setup:
    """Each bad value goes into `problems` and gets a stand-in, so the set-up is then fit to show but not to play."""
    rule = problems.attempt(None, _read_rule, fields) or games.game(games.IDS[0]).rule
    seats = range(1, seat_count(fields) + 1)
    limits: dict[str, tuple[object, ...]] = {"tie": tuple(rule.ties), "auto": (1, len(seats))}
    values: dict[str, Any] = {
        field.key: problems.attempt(field.default, field.read, fields, "", limits.get(field.key, ()))
        for field in _OF_SETUP
    }
    values["tie"] = values["tie"] or rule.tie
    if values["mode"] != "sides":
        values["need"] = FIELD["need"].default
    contestants = tuple([_read_contestant(fields, seat, rule, values["mode"], problems) for seat in seats])
    setup = Setup(rule, contestants, **values, extras=_read_extras(fields, seats, problems))
    _ask_for_blanks(setup, problems)
    for fault in faults(setup):
        problems.refusals.append(refusal_for(fault))
        if fault.kind == "pool-too-big":
            setup = _without_score(setup, int(fault.key.removeprefix("score")))
    return setup


def checked_setup(fields: Fields) -> Setup:
    problems = Problems()
    setup = read_setup(fields, problems)
    problems.raise_any()
    return setup


def _read_rule(fields: Fields) -> Rule:
    id = FIELD["rule"].read(fields)
    if id != "house":
        return games.game(id).rule
    from pyapp.formats.setups.house import read_recipe
    from pyapp.games.house import rule_for

    return rule_for(read_recipe(fields))


def _read_extras(fields: Fields, seats: range, problems: Problems) -> tuple[tuple[str, str], ...]:
    extras = {
        f"{field.key}{seat}": field.write(problems.attempt(field.default, field.read, fields, seat))
        for field in _EXTRAS
        for seat in (map(str, seats) if field.seat else [""])
    }
    return tuple(filled(extras).items())


def _read_contestant(fields: Fields, seat: int, rule: Rule, mode: str, problems: Problems) -> Contestant:
    values: dict[str, Any] = {"score": None}
    for field in _OF_CONTESTANT:
        typed = fields.get(key := f"{field.key}{seat}", "")
        if field.key == "score" and rule.scores and plain(typed):  # the score is a die, so it may be typed as one
            from pyapp.formats.setups.trait_dice import read_trait

            values["score"], values["plus"] = problems.attempt(None, read_trait, typed, key) or (None, 0)
        elif typed:
            values[field.key] = problems.attempt(field.default, _read_under_rule, field, fields, seat, rule)
    values["side"] = (mode == "sides" and values.get("side")) or usual_side(seat)
    return Contestant(**values)


def _read_under_rule(field: Field, fields: Fields, seat: int, rule: Rule) -> object:
    key = f"{field.key}{seat}"
    typed = plain(fields[key])
    if field.key == "edge" and rule.edges:
        return field.read(fields, seat, (min(0, *rule.edges), max(0, *rule.edges)))
    if typed and field.key == "edge" and whole_number(typed, field.what, key):
        why = _(
            "This rule has no advantage or extra dice, so {setting} cannot apply.", setting=quoted(f"{key}={typed}")
        )
        raise Refusal(why, key)
    if typed and field.key == "roll" and not rule.takes_notation:
        # Translators: “Any dice” is the name of a rule in the game picker. Leave rule=dice as it is.
        why = _("This rule has its own dice. To throw {dice}, choose “Any dice” (rule=dice).", dice=quoted(typed))
        raise Refusal(why, key)
    return field.read(fields, seat)


def _ask_for_blanks(setup: Setup, problems: Problems) -> None:
    for blank in blanks(setup):
        if all(refusal.field != blank.key for refusal in problems.refusals):
            request = _("Enter the dice, such as 2d6.") if blank.kind == "blank-roll" else _("Enter the score.")
            problems.refusals.append(Blank(request, blank.key))


def with_stand_ins(setup: Setup) -> Setup:
    """For showing real dice that are already thrown, while a score is being typed again."""
    rule, contestants = setup.rule, []
    for one in setup.contestants:
        score = min(rule.scores, default=0) if one.score is None else one.score
        roll = only(Roll(rule.die)) if rule.takes_notation and not one.roll else one.roll
        contestants.append(one._replace(score=score, roll=roll))
    return setup._replace(contestants=tuple(contestants))


def _without_score(setup: Setup, seat: int) -> Setup:
    contestants = list(setup.contestants)
    contestants[seat - 1] = setup.at(seat)._replace(score=0, bonus=NO_BONUS)
    return setup._replace(contestants=tuple(contestants))


def rule_fields(rule: Rule) -> dict[str, str]:
    if rule.house is None:
        return {"rule": rule.id}
    from pyapp.formats.setups.house import recipe_fields

    return {"rule": rule.id, **recipe_fields(rule.house)}


def setup_fields(setup: Setup) -> dict[str, str]:
    """The keys that read back as this set-up."""
    fields = rule_fields(setup.rule)
    fields |= {field.key: field.write(getattr(setup, field.key)) for field in _OF_SETUP} | dict(setup.extras)
    for seat, contestant in enumerate(setup.contestants, 1):
        for field in _OF_CONTESTANT:
            fields[f"{field.key}{seat}"] = field.write(getattr(contestant, field.key))
        if contestant.plus:
            from pyapp.formats.setups.trait_dice import spell_trait

            fields[f"score{seat}"] = spell_trait(contestant.score, contestant.plus)
        if contestant.side == usual_side(seat) or setup.mode != "sides":
            fields[f"side{seat}"] = ""
    return with_every_seat(filled(fields), len(setup.contestants))
