"""Which rules the picker lists, and in what order."""

from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter

from pyapp import games
from pyapp.core.recipe import Recipe
from pyapp.games import Game
from pyapp.games.house import house_game
from pyapp.text.words import folded

FIRST = games.IDS[:2]
MOST_RECENT = 4  # more would push every other game out of view

type Sections = dict[str, list[Game]]  # by id


def sections(current: Game, used: Sequence[str], saved: Sequence[Recipe]) -> Sections:
    """Each rule once. A house rule that came in a link is listed though it is not saved."""
    recent = [id for id in dict.fromkeys((current.id, *used)) if id in games.IDS and id not in FIRST][:MOST_RECENT]
    others = [id for id in games.IDS if id not in FIRST and id not in recent]
    on_table = [current.rule.house] if current.rule.house else []
    return {
        "first": [*map(games.game, FIRST)],
        "lately": [*map(games.game, recent), *map(house_game, on_table)],
        "others": [*map(games.game, others)],
        "house": [house_game(recipe) for recipe in dict.fromkeys(saved) if recipe not in on_table],
    }


def matching(listed: Sections, query: str) -> list[Game]:
    """By its whole name first, then by a part of it, then by another name, then by what is rolled, as in "d100".

    Its English name is among its other names.
    """
    words, found = folded(query).split(), []
    for game in (game for section in listed.values() for game in section):
        texts = accumulate((game.name, f" {game.also_called} {game.id}", f" {game.line} {game.die}"))
        fits = [all(word in text for word in words) for text in map(folded, texts)]
        if any(fits):
            is_whole_name = folded(game.name).rstrip("!") == " ".join(words).rstrip("!")
            found.append((-1 if is_whole_name else fits.index(True), game))
    return [game for _rank, game in sorted(found, key=itemgetter(0))]
