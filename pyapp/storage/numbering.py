"""Free names for things that come in under a name that is taken: “Ayla (2)”, “Ayla (3)”, …"""

from collections.abc import Callable
from typing import cast

from pyapp.core.work import Work
from pyapp.formats.library.named import NamedThing
from pyapp.formats.values import MAX_NAME
from pyapp.text.words import same_name


class _Namesakes:
    def __init__(self) -> None:
        self.next_number = 2
        self.contents: set[str] = set()  # of those that have the numbers below it


class Numbering[Item: NamedThing]:
    """It goes through the numbers of a name once, however many namesakes come."""

    def __init__(self, find: Callable[[str], Item | None]) -> None:
        """`find` must know of each copy once it has been added."""
        self._find: Callable[[str], Item | None] = find
        self._namesakes: dict[str, _Namesakes] = {}

    def copy_of(self, item: Item) -> Work[Item | None]:
        """The item under the first free number. None if it is there already under one of them."""
        namesakes = self._namesakes.setdefault(same_name(_numbered(item.name, 2)), _Namesakes())
        while taken := self._find(_numbered(item.name, namesakes.next_number)):
            namesakes.contents.add(_content(taken))
            namesakes.next_number += 1
            yield
        if _content(item) in namesakes.contents:
            return None
        return cast(Item, item._replace(name=_numbered(item.name, namesakes.next_number)))


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name[: MAX_NAME - len(suffix)].rstrip() + suffix


def _content[Item: NamedThing](item: Item) -> str:
    return repr(item._replace(name=""))
