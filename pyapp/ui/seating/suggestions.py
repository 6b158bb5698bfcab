"""What is likely to be wanted next, from the table and the latest contests."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from pyapp.formats.contests.stored import Contest
from pyapp.formats.library.character_search import abilities_of
from pyapp.formats.library.characters import DEFAULT, Character, same_ability
from pyapp.games.game import Game
from pyapp.table.picks import Abilities, Picks, Scene
from pyapp.text.words import folded, same_name

LOOK_BACK = 25  # contests
FEW = 16  # abilities
MOST_PAIRS = 2  # that are not the game's usual ones


class AsPlayed(Character):
    """Someone who is not saved, with numbers that were typed on a card."""

    __slots__ = ()

    def modifier(self, ability: str) -> None:
        """They are what was rolled with, and never converted."""


class Recent(NamedTuple):
    """Each list has the latest first."""

    casts: list[Picks]
    abilities: list[Abilities]
    people: dict[str, Character]  # by same_name, with the scores that they last used under this rule


class Suggestion(NamedTuple):
    name: str  # of a usual contest, or nothing
    abilities: Abilities


def recent(newest: Iterable[Contest], rule: str) -> Recent:
    casts: dict[tuple[tuple[str, ...], int], Picks] = {}
    abilities: dict[Abilities, None] = {}
    people: dict[str, Character] = {}
    for contest in islice(newest, LOOK_BACK):
        fields = contest.fields
        seats = sorted(contest.seats, key=contest.side)
        names = tuple(fields.get(f"name{seat}", "") for seat in seats)
        pair = Abilities(fields.get(f"stat{seats[0]}", ""), fields.get(f"stat{seats[-1]}", ""))
        if all(names):
            divider = sum(contest.side(seat) == "a" for seat in seats) if contest.mode == "sides" else 0
            scene = Scene(contest.mode, fields.get("need", ""), pair)
            casts.setdefault((names, divider), Picks(names, divider, scene=scene))
        if all(pair):
            abilities[pair] = None
        for seat, name in zip(seats, names, strict=True):
            ability, score = fields.get(f"stat{seat}", ""), fields.get(f"score{seat}") or fields.get(f"roll{seat}")
            used = AsPlayed(name, ((ability, score),) if score and contest.rule == rule else ())
            if name:
                later = people.get(same_name(name), used)
                people[same_name(name)] = later._replace(scores=used.with_scores(later.scores).scores)
    return Recent(list(casts.values()), list(abilities), people)


def contests_for(
    everyone: Sequence[Character], cast: Sequence[Character], game: Game, lately: Recent
) -> list[Suggestion]:
    """In an order that stays put: the game's usual pairs, each ability by name, and then other pairs played lately.

    While the saved characters have few abilities among them, all are offered whoever is picked, so that none moves.
    """
    saved = abilities_of(everyone)
    spelled = {
        same_ability(ability): ability
        for ability in (*(saved if len(saved) <= FEW else ()), *abilities_of(cast))
        if ability
    }
    usual = {
        Abilities(same_ability(one.acting_stat), same_ability(one.opposing_stat)): one for one in game.usual_contests
    }
    if not spelled:
        return [Suggestion(name, Abilities(*pair)) for name, *pair in usual.values()]
    pairs = [
        Suggestion(one.name, Abilities(*one[1:]))
        for key, one in usual.items()
        if key.differ and spelled.keys() & {*key}
    ]
    names = {key.acting: one.name for key, one in usual.items() if not key.differ}
    first_saved = {same_ability(ability) for ability in saved}
    order = sorted(spelled, key=lambda key: (key not in first_saved, folded(spelled[key])))
    alone = [Suggestion(names.get(key, ""), Abilities(spelled[key], spelled[key])) for key in order]
    others = [
        pair
        for pair in lately.abilities
        for key in [Abilities(*map(same_ability, pair))]
        if key.differ and key not in usual and spelled.keys() >= {*key}
    ]
    return [*pairs, *alone, *(Suggestion("", pair) for pair in sorted(others[:MOST_PAIRS]))]


def abilities_for(character: Character | None, others: Sequence[Character], game: Game, lately: Recent) -> list[str]:
    """The character's own first; within those and within the rest, recent ones first."""
    recently = [ability for pair in lately.abilities for ability in pair]
    usual = [ability for _, *pair in game.usual_contests for ability in pair]
    own = (
        {same_ability(ability): ability for ability, _ in character.scores if ability and ability != DEFAULT}
        if character
        else {}
    )
    spelled: dict[str, str] = {}
    for ability in (*recently, *own.values(), *usual, *abilities_of(others)):
        spelled.setdefault(same_ability(ability), own.get(same_ability(ability), ability))
    return [spelled[key] for key in sorted(spelled, key=lambda key: key not in own)]
