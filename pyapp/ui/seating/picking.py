"""What the Who sheet keeps while it is open."""

from pyapp.formats.library.characters import Character
from pyapp.table.picks import Picks
from pyapp.text.words import same_name
from pyapp.ui.seating.suggestions import Recent
from pyapp.ui.shell.app import App


class Picking:
    def __init__(self, lately: Recent) -> None:
        self.lately = lately  # read from the history once, when the sheet opens
        self.picks = Picks()
        self.scores: dict[str, str] = {}  # by name, where one was typed with it
        self.series: int | None = None  # its length, once that has been changed here
        self.hides: int | None = None  # a place in contests.HIDING, once that has been changed here
        self.acting: str | None = None  # while two abilities are being picked: "" until the first is

    def find(self, app: App, name: str) -> Character | None:
        """Someone who is not saved comes back with the scores that they last played with."""
        return app.character(name) or self.lately.people.get(same_name(name))
