"""Characters, house rules and saved contests in a line or two."""

from collections.abc import Sequence

from pyapp.formats.fields import only
from pyapp.formats.library.characters import Character, shown_ability
from pyapp.formats.setups.form import read_form
from pyapp.formats.values import Fields, filled
from pyapp.locales import _, ngettext
from pyapp.text.names import cast_in_words
from pyapp.text.words import isolated

MOST_SCORES = 12


def scores_in_words(character: Character) -> str:
    scores = character.scores
    shown = [
        f"{isolated(shown_ability(ability))}\u00a0{score.replace('-', '−')}" for ability, score in scores[:MOST_SCORES]
    ]
    return ", ".join(_counting_the_rest(shown, len(scores))) or _("No scores")


def the_first(details: Sequence[str], most: int = MOST_SCORES) -> list[str]:
    return _counting_the_rest(list(details[:most]), len(details))


def _counting_the_rest(shown: list[str], total: int) -> list[str]:
    return shown if len(shown) == total else [*shown[:-1], and_more(total - len(shown) + 1)]


def and_more(count: int) -> str:
    # Translators: ends a list that is cut short. It may be of anything: scores, characters, lines.
    return ngettext("and {count} more", "and {count} more", count)


def contest_in_words(fields: Fields) -> str:
    setup, game = read_form(fields)[:2]
    cast = cast_in_words(setup, with_scores=True)
    if filled(only(fields, "encounter")):
        # Translators: {cast} is who takes part, with their scores. The texts are a title, and what a win or a loss
        # means.
        return _("{game}: {cast}, with a wiki’s texts", game=game.name, cast=cast)
    return _("{game}: {cast}", game=game.name, cast=cast)
