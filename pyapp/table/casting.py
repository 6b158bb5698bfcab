"""Putting characters in seats, each with their own score for the seat's ability."""

from collections.abc import Iterable, Mapping

from pyapp.core.setup import Setup
from pyapp.formats.fields import FIELD
from pyapp.formats.library.characters import Character, same_ability
from pyapp.formats.setups.trait_dice import spell_trait
from pyapp.formats.values import Fields, plain
from pyapp.locales import _
from pyapp.table import lasting
from pyapp.table.editing import edited, with_values
from pyapp.table.picks import Abilities, Picks
from pyapp.table.scores import as_score, brought
from pyapp.table.seats import opposing_ability, reseated, with_copies, with_sides
from pyapp.table.series import length_fields, length_of
from pyapp.table.undo import with_way_back
from pyapp.table.value import NOTHING, Contestant, FindCharacter, Table, Visit
from pyapp.text.words import isolated, listed, same_name

# A group that does one of these is only as good as its worst. They are spelled as `same_ability` gives them.
SNEAKING = ("stealth", "sneak", "sneaking", "hide", "move silently")


def abilities_on(setup: Setup) -> Abilities:
    acting = next((setup.at(seat).stat for seat in setup.seats if setup.acts(seat)), "")
    return Abilities(acting, opposing_ability(setup))


def by_seat(abilities: Abilities, setup: Setup) -> dict[int, str]:
    return {seat: abilities.acting if setup.acts(seat) else abilities.opposing for seat in setup.seats}


def _own_dice(one: Contestant, find: FindCharacter) -> str:
    """Dice that were chosen for the seat, such as a d20 to add scores to, and did not come with an ability."""
    character = find(one.known_as)
    return "" if character and character.score(one.get("stat")) == one.get("roll") else one.get("roll")


def _with_ability(one: Contestant, ability: str, setup: Setup, find: FindCharacter) -> Contestant:
    """The saved score loads, or the box is emptied. A typed score stays only if it was for this ability or for none."""
    character = find(one.get("name"))
    is_saved = character is not None and character.score(ability) is not None
    if is_saved or same_ability(one.get("stat")) not in ("", same_ability(ability)):
        one = one.changed(**{"score": "", "roll": _own_dice(one, find), **brought(character, ability, setup.rule)})
    return one.changed(stat=ability)


def with_abilities(table: Table, abilities: Mapping[int, str], find: FindCharacter) -> Table:
    cast = [
        _with_ability(one, abilities[seat], table.setup, find) if seat in abilities else one
        for seat, one in enumerate(table.contestants, 1)
    ]
    starts_to_sneak = any(
        table.setup.acts(seat)
        and same_ability(ability) in SNEAKING
        and same_ability(table.at(seat).get("stat")) not in SNEAKING
        for seat, ability in abilities.items()
    )
    is_a_party = table.setup.mode == "sides" and len(table.setup.on_side("a")) > 1
    return edited(table, {"need": "all"} if starts_to_sneak and is_a_party else {}, cast)


def with_saved_score(table: Table, seat: int, character: Character) -> Table:
    """In place of what is on the card, if they have one for its ability."""
    return with_values(
        table, {seat: brought(character, table.at(seat).get("stat"), table.setup.rule)}, cause="stand-in"
    )


def under_a_new_rule(table: Table, find: FindCharacter) -> Table:
    """Scores that came from a saved character are seated anew, as Strength 15 is +2 under D&D. Typed ones stay."""
    cast = [
        one.changed(**{"score": "", **brought(character, one.get("stat"), table.setup.rule)})
        if (one.origin or not one.get("score")) and (character := find(one.known_as))
        else one
        for one in table.contestants
    ]
    return edited(table, {}, cast)._replace(offers_undo=table.offers_undo)


def with_blanks_filled(table: Table, find: FindCharacter, seats: Iterable[int] = ()) -> Table:
    """Saved characters with an ability and no score get their own: in these `seats`, or in all."""
    filling = {}
    for seat in seats or table.setup.seats:
        one = table.at(seat)
        saved = brought(find(one.get("name")), one.get("stat"), table.setup.rule)
        filling[seat] = {} if any(plain(one.get(key)) for key in saved) else saved
    return with_values(table, filling)


def following(table: Table, was: Character, now: Character) -> Table:
    """A character has been edited. Their cards follow, but for a score that was typed over the saved one."""
    if isinstance(table.phase, Visit):
        return table._replace(phase=table.phase._replace(own=following(table.phase.own, was, now)))
    table, changes = lasting.renamed(table, was.name, now.name), {}
    for seat, one in enumerate(table.contestants, 1):
        if same_name(one.get("name")) == same_name(was.name):
            old, new = (brought(character, one.get("stat"), table.setup.rule) for character in (was, now))
            changes[seat] = new if all(plain(one.get(key)) in ("", old.get(key)) for key in new) else {}
            if now.name != was.name:
                changes[seat]["name"] = now.name
    return with_values(table, changes) if changes else table


def _newcomer(id: int, name: str, ability: str, place: Contestant, setup: Setup, find: FindCharacter) -> Contestant:
    """Of whoever had the `place` before, only the side and the seat's own dice stay."""
    character = find(name)
    if not ability and character and len(character.scores) == 1:
        ability = character.scores[0][0]
    one = Contestant(id).changed(name=name, side=place.get("side"), roll=_own_dice(place, find))
    return one.changed(stat=ability, **brought(character, ability, setup.rule))


def with_character(
    table: Table, seat: int, name: str, find: FindCharacter, copies: int = 1, *, keeps_dice: bool = False
) -> Table:
    """A stand-in, with a clean seat that keeps its ability. A series goes on.

    A name that is typed over another `keeps_dice`: they are on the card in plain view, and Roll may be the same tap.
    """
    cast, id = with_sides(table), table.at(seat).id if keeps_dice else table.next_id
    cast[seat - 1] = _newcomer(id, name, cast[seat - 1].get("stat"), cast[seat - 1], table.setup, find)
    seated = with_copies(reseated(table, cast), seat, copies)
    # The way back is to who sat there, not to the name that was being typed over theirs.
    before = list(table.contestants)
    if table.at(seat).get("name"):
        before[seat - 1] = table.at(seat).changed(name=table.at(seat).known_as)
    return with_way_back(table._replace(contestants=tuple(before)), seated, "stand-in")


def with_cast(
    table: Table,
    picks: Picks,
    abilities: Abilities | None,
    find: FindCharacter,
    settings: Fields = NOTHING,
    scores: Fields = NOTHING,
) -> Table:
    """A new scene. One pick alone takes the first seat and the others stay. Without `abilities`, the last ones stay.

    `settings` were chosen with the cast, and `scores` were typed with a name, and are by that name.
    """
    if len(picks.names) < 2:
        seated = with_character(table, 1, picks.names[0], find) if picks.names else table
        chosen = with_abilities(seated, by_seat(abilities, seated.setup), find) if abilities else seated
        chosen = with_values(chosen, {1: _typed_score("".join(picks.names), scores)}, settings)
        return chosen._replace(offers_undo=True) if picks.names and seated.offers_undo else chosen

    same_people = _same_people(table, picks)
    changes = {key: "" for key, field in FIELD.items() if field.per_cast} | length_fields(series_length(table, picks))
    changes |= _mode(table, picks, abilities, bool(same_people), find)
    if not abilities:
        abilities = picks.scene.abilities if picks.scene else abilities_on(table.setup)
        if changes["mode"] == "" and len(picks.names) > 2 and not picks.scene:  # all against all is on equal terms
            abilities = Abilities(abilities.acting, abilities.acting)
    if same_ability(abilities.acting) in SNEAKING and not (picks.scene and picks.scene.abilities == abilities):
        changes["need"] = "all"
    cast = []
    for seat, name in enumerate(picks.names, 1):
        acts = seat <= (picks.divider if picks.has_sides else 1)
        id = same_people[seat - 1] if same_people else table.next_id + seat - 1
        place = table.at(min(seat, len(table.contestants))).changed(side="a" if acts else "b")
        one = _newcomer(id, name, abilities.acting if acts else abilities.opposing, place, table.setup, find)
        cast.append(one.changed(**_typed_score(name, scores)))
    return reseated(table, cast, changes | dict(settings), "cast")


def _typed_score(name: str, scores: Fields) -> dict[str, str]:
    return {"score": scores[name]} if name in scores else {}


def series_length(table: Table, picks: Picks) -> int:
    """What these picks start with. On an empty table, it was set for this cast."""
    is_empty = not (table.series or table.at(1).get("name"))
    return length_of(table.setup) if len(picks.names) < 2 or is_empty or _same_people(table, picks) else 0


def _same_people(table: Table, picks: Picks) -> list[int]:
    """The ids of those picked, if they are just those at the table."""
    ids = {same_name(one.get("name")): one.id for one in table.contestants}
    picked = [same_name(name) for name in picks.names]
    return [ids[name] for name in picked] if sorted(picked) == sorted(ids) and len(ids) == len(table.cast) else []


def _mode(
    table: Table, picks: Picks, abilities: Abilities | None, same_people: bool, find: FindCharacter
) -> dict[str, str]:
    """It follows from who is picked and for what, never from another cast's last contest."""
    if picks.has_sides:
        return {"mode": "sides", "need": picks.scene.need if picks.scene else ""}
    if picks.scene and (not abilities or abilities.differ == picks.scene.abilities.differ):
        is_each = picks.scene.mode == "each"
    elif not abilities and same_people:
        is_each = table.setup.mode == "each"
    else:  # watchers are not up against each other, and nor is a gang
        is_each = bool(abilities and abilities.differ) or _faces_a_gang(picks, find)
    return {"mode": "each" if is_each else ""}


def _faces_a_gang(picks: Picks, find: FindCharacter) -> bool:
    """All but the first are copies of one, or of one group."""
    first, *others = (same_name((one.group if (one := find(name)) else "") or name) for name in picks.names)
    return len(set(others)) == 1 and first not in others


def why_scores_are_missing(table: Table, find: FindCharacter) -> str:
    """For the saved characters at the table whose ability brought nothing."""
    setup = table.setup
    lacking: dict[str, dict[str, None]] = {}
    for one in setup.contestants:
        character = find(one.name)
        if not character or not one.stat or one.score is not None:
            continue
        saved = character.score_or_default(one.stat)
        if saved is None:
            lacking.setdefault(one.stat, {})[isolated(character.name)] = None
        elif not (setup.rule.takes_notation or as_score(saved, setup.rule)):
            if setup.rule.scores:
                # Translators: as in “Ayla’s Strength is 2d6”. “Any dice” is the name of a rule.
                said = _(
                    "{name}’s {ability} is {score}, but this rule needs one trait die. "
                    "Enter one, or pick the rule “Any dice”."
                )
            else:
                said = _(
                    "{name}’s {ability} is {score}, but this rule needs a number. "
                    "Enter one, or pick the rule “Any dice”."
                )
            return said.format(name=isolated(character.name), ability=isolated(one.stat), score=saved)
    return " ".join(
        _("No {ability} score is saved for {names}.", ability=isolated(stat), names=listed([*names]))
        for stat, names in lacking.items()
    )


def as_character(table: Table, seat: int) -> dict[str, str]:
    """A seat under the keys that `read_character` takes."""
    setup, one = table.setup, table.at(seat)
    score = one.get("score")
    if setup.rule.takes_notation and not score:
        score = one.get("roll")
    elif setup.rule.scores and setup.at(seat).score:
        score = "d" + spell_trait(setup.at(seat).score, setup.at(seat).plus).removeprefix("d")
    return {"name": one.get("name"), "stat1": one.get("stat"), "score1": score}
