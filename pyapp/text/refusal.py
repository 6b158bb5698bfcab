"""The one family of errors that a player can cause, in words for the player."""

from collections.abc import Callable


class Refusal(Exception):
    """Input that Tussle cannot use. `field` is the link key at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Blank(Refusal):
    """A needed field that is still empty: no fault until someone rolls."""


class Problems(Refusal):
    """Everything wrong with a form, so that each field can show its own message."""

    def __init__(self) -> None:
        super().__init__("")
        self.refusals: list[Refusal] = []

    def __str__(self) -> str:
        return " ".join(map(str, self.refusals))

    def attempt[T](self, fallback: T, read: Callable[..., T], *arguments: object) -> T:
        try:
            return read(*arguments)
        except Refusal as refusal:
            self.refusals += each_of(refusal)
            return fallback

    def raise_any(self) -> None:
        if self.refusals:
            raise self


def each_of(refusal: Refusal) -> list[Refusal]:
    return refusal.refusals if isinstance(refusal, Problems) else [refusal]
