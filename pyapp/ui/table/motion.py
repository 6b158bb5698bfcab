"""From Roll or a flick to the dice at rest. static/js/throwing.js makes each path."""

from collections.abc import Callable, Sequence
from functools import cache

from pyapp.browser import clatter, page
from pyapp.browser.timer import Timer
from pyapp.core.result import Result
from pyapp.locales import _, ngettext
from pyapp.table import hiding, story
from pyapp.table.rolling import landed
from pyapp.table.value import Table
from pyapp.text.names import for_sentences, names
from pyapp.text.words import listed
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.table import outcomes, verdict

THROW_MS = 800
SETTLE_MS = 40  # after a throw, before what follows it
TIE_MS = 550  # for which a tie is seen, before the throw that breaks it


def moved(app: App, before: Table) -> None:
    """Dice that were lying or held are thrown."""
    if page.find(":is(.boxes, #after):focus-within"):  # what has the focus is about to go
        page.focus(page.by_id("roll"))
    were_held = before.held if before.phase == "tumbling" else app.table.setup.seats
    _motion(app).start(sorted(set(were_held) - app.table.held), is_first=before.phase != "tumbling")


@cache
def _motion(app: App) -> _Motion:
    return _Motion(app)


class _Motion:
    """One step follows another on a timer. Each is skipped once the dice have been landed by a tap."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.to_draw: list[int] = []
        self.shows_ties = False  # whether the cards have the first throws, which a tie-break is yet to follow
        self.step: Callable[[Result], None] = self.settle
        self.timer = Timer(guarded(lambda: self.run(self.step)))
        self.next_frame = Timer(guarded(lambda: self.run(self.throw)))

    def run(self, step: Callable[[Result], None]) -> None:
        table = self.app.table
        if table.phase == "tumbling":
            told = story.last_roll(table, self.app.storage.history.cached)
            if told:
                step(told.result)
            else:
                self.land()

    def then(self, milliseconds: int, step: Callable[[Result], None]) -> None:
        self.step = step
        self.timer.start(milliseconds)

    def land(self) -> None:
        self.app.move(landed(self.app.table))

    def start(self, seats: Sequence[int], *, is_first: bool) -> None:
        if is_first:
            self.to_draw = []
        self.to_draw += seats
        self.run(lambda result: self.pick_up(result, seats, is_first))

    def pick_up(self, result: Result, seats: Sequence[int], is_first: bool) -> None:
        """All that the tap itself does, so that the dice move at once however many there are."""
        held, is_still = self.app.table.held, page.matches("(prefers-reduced-motion: reduce)")
        carried = [face.carried for throw in result.all_throws() for face in throw.faces]
        if all(carried) or (is_still and not held):
            self.land()
            return
        # In an amendment the tie has been seen already.
        self.shows_ties = len(result.rounds) > 1 and not any(carried)
        if is_first and held:
            page.draw({f"outcome-{seat}": outcomes.blank(result.setup, seat) for seat in held})
        self.say_who_is_next(result)
        clatter.play(self.app.storage.settings, sum(len(result.faces(seat)) for seat in seats), THROW_MS)
        if is_still:
            self.settle(result)
            return
        page.pick_up_dice([seat for seat in seats if not any(face.carried for face in result.faces(seat))])
        self.next_frame.start_after_next_frame()
        self.then(THROW_MS, self.settle)  # in a tab that is out of sight, no frame comes

    def say_who_is_next(self, result: Result) -> None:
        who = [name for seat, name in for_sentences(names(result.setup)).items() if seat in self.app.table.held]
        if who:
            # Translators: whose turn it is to throw the dice. The form goes by how many are named.
            title = ngettext("{names} to throw", "{names} to throw", len(who), names=listed(who))
            verdict.rolling(self.app, title, _("Flick your dice, or tap Roll for the rest."))
        else:
            verdict.rolling(self.app, _("Rolling…"))

    def throw(self, result: Result) -> None:
        seats, self.to_draw = self.to_draw, []
        first = self.shows_ties or bool(self.app.table.held)
        # Anew, since the same dice twice running must still be seen to roll.
        page.draw({f"outcome-{seat}": outcomes.tumbling(result, seat, first=first) for seat in seats}, anew=True)
        page.throw_dice(seats, THROW_MS)
        self.then(THROW_MS + SETTLE_MS, self.settle)

    def settle(self, result: Result) -> None:
        table = self.app.table
        if not (table.held or self.shows_ties):
            self.land()
            return
        hidden = hiding.hidden_seats(table)
        thrown = [seat for seat in result.setup.seats if seat not in table.held]
        page.draw(
            {f"outcome-{seat}": outcomes.first_at_rest(result, seat, is_hidden=seat in hidden) for seat in thrown}
        )
        if not table.held:
            verdict.rolling(self.app, _("A tie!"), _("They throw again."))
            self.then(TIE_MS, self.break_the_tie)

    def break_the_tie(self, result: Result) -> None:
        """With the throws that decided it: any ties between are in the small dice, and in the details."""
        self.shows_ties = False
        self.to_draw = [
            seat for seat in result.setup.seats if (throw := result.deciding_throw(seat)) and throw.turn.nth
        ]
        clatter.play(self.app.storage.settings, len(self.to_draw), THROW_MS)
        self.throw(result)
