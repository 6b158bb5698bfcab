"""Things that are saved by name, each as one JSON value: characters, house rules and saved contests."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile

from pyapp.core.recipe import Recipe
from pyapp.core.work import Work
from pyapp.formats.fields import VERSION
from pyapp.formats.lengths import MAX_VALUE
from pyapp.formats.library.characters import MAX_SCORES, Character, character_fields, read_character, read_score
from pyapp.formats.library.saved_contests import SavedContest, read_saved_contest, saved_contest_fields
from pyapp.formats.setups.house import read_recipe, recipe_fields
from pyapp.formats.stored_dice import made_clear, with_clear_dice
from pyapp.formats.values import Fields
from pyapp.formats.versions import Unreadable, check_version
from pyapp.locales import _
from pyapp.text.refusal import Refusal

type NamedThing = Character | Recipe | SavedContest

MANY_LETTERS = 1500  # a shorter value is quick to read, whatever its dice


class Kind[Item: NamedThing]:
    def __init__(self, id: str, read: Callable[[Fields], Item], write: Callable[[Item], Fields]) -> None:
        self.id = id
        self.prefix = f"{id}:"  # of its storage keys
        self.read: Callable[[Fields], Item] = read
        self.write: Callable[[Item], Fields] = write

    def encode(self, item: Item, replacing: str = "") -> str:
        """`replacing` is the value that was there. Its keys that this release does not know are kept."""
        unknown = {}
        if replacing:
            known = {"v", *self.write(self.decode(replacing))}
            unknown = {key: value for key, value in _fields(replacing).items() if key not in known}
        fields = {"v": str(VERSION), **unknown, **self.write(item)}
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    def reading_ahead(self, value: str) -> Work[None]:
        """Dice are slow to read, and remembered once read. After this, `decode` is quick with a hundred of them."""
        if MANY_LETTERS < len(value) <= MAX_VALUE and self is CHARACTERS:
            with suppress(Refusal):
                fields = _fields(value)
                for key in _score_keys(fields):
                    read_score(made_clear(fields[key]), key)
                    yield

    def decode(self, value: str) -> Item:
        fields = _fields(value)
        try:
            return self.read(fields)
        except Refusal as refusal:
            raise Unreadable(str(refusal)) from None


def _fields(value: str) -> dict[str, str]:
    try:
        fields: dict[str, str] = json.loads(value)
        check_version(str(fields.get("v")))
        "".join(fields.values()).encode()  # text only, and no half characters
    except ValueError, TypeError, AttributeError, RecursionError:
        raise Unreadable(_("It is damaged.")) from None
    return fields


def _score_keys(fields: Fields) -> Iterator[str]:
    return takewhile(fields.__contains__, (f"score{row}" for row in range(1, MAX_SCORES + 1)))


def _stored_character(fields: Fields) -> Character:
    return read_character({**fields, **{key: made_clear(fields[key]) for key in _score_keys(fields)}})


def _stored_recipe(fields: Fields) -> Recipe:
    return read_recipe(with_clear_dice(fields))


CHARACTERS = Kind("character", _stored_character, character_fields)
HOUSE_RULES = Kind("rule", _stored_recipe, recipe_fields)
SAVED_CONTESTS = Kind("saved", read_saved_contest, saved_contest_fields)
