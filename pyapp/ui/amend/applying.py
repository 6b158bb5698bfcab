"""What both ways to amend share: the contest as it stands, real dice that are still needed, and storing the change."""

from pyapp.core.result import Result
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.stored import Contest
from pyapp.locales import _
from pyapp.table import amending, story
from pyapp.table.amending import Asking
from pyapp.table.parties import colour_at
from pyapp.table.real_dice import boxes_of, with_box
from pyapp.table.value import RealDice
from pyapp.text.names import names
from pyapp.text.refusal import Refusal
from pyapp.text.verdicts import headline
from pyapp.ui.shell import boxes, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, badge, heading, html, isolated, row, sentence

PLACE = "sheet-body"
# Translators: “it” is a contest.
AMENDED_ELSEWHERE = _("It has been amended in another tab. This is how it stands now.")


class Amending:
    def __init__(self, contest_id: str, depth: int = 1) -> None:
        self.contest_id = contest_id
        self.depth = depth  # how many sheets it has open
        self.asking: Asking | None = None

    def asking_for(self, contest: Contest, amendment: Amendment) -> Asking | None:
        return self.asking if self.asking and self.asking.is_for(contest, amendment) else None


def latest(app: App, contest_id: str) -> tuple[Contest, Result]:
    contest = app.storage.history.cached(contest_id)
    if not contest:
        raise Refusal(_("That contest has been deleted. History → Recently deleted can bring it back."))
    if not (result := contest.replay()):
        raise Refusal(_("Today’s rule judges those dice differently, so that contest cannot be amended."))
    return contest, result


def seat_heading(app: App, contest: Contest, result: Result, seat: int) -> Content:
    setup = result.setup
    now_called = (
        story.names_now(app.table, setup).get(seat) if amending.is_last_roll(app.table, contest.contest_id) else ""
    )
    # Translators: after a contestant’s name, when the card has been given another name since the roll.
    now = html(" <small>{}</small>", sentence(_("now {name}"), name=isolated(now_called))) if now_called else ""
    mark = badge(setup.at(seat).side.upper() if setup.mode == "sides" else seat, colour_at(setup, seat))
    return heading([mark, html("<span>{}{}</span>", isolated(names(setup)[seat]), now)])


def why_it_asks(asking: Asking, why: str = "") -> Content:
    if asking.progress.is_tied:
        why = _("That makes it a tie, so throw again.")
    # Translators: “them” is the faces of real dice, each of which has a box.
    advice = _("Type them, or leave them empty and Tussle rolls.")
    return html('<p class="warning" role="status">{} {}</p>', why or _("That takes more dice."), advice)


def boxes_for(asking: Asking | None, result: Result, seat: int) -> Content:
    wanted = boxes_of(asking.dice, asking.progress, seat) if asking else []
    return row(boxes.markup(wanted, PLACE, seat, names(result.setup)[seat], _typed)) if wanted else ""


def _typed(app: App, text: str, seat: int, slot: str) -> None:
    state = sheets.state(Amending)
    if asking := state.asking:
        state.asking = asking._replace(dice=with_box(asking.dice, asking.progress, seat, slot, text))
        sheets.redraw(app)
        _move_focus(state.asking, (seat, slot))


def _move_focus(asking: Asking, after: tuple[int, str] | None = None) -> None:
    wanted = {seat: boxes_of(asking.dice, asking.progress, seat) for seat in asking.progress.wanted}
    boxes.move_focus(PLACE, wanted, after)


def apply(app: App, amendment: Amendment, *, keeps: bool = False) -> None:
    """Or else it asks for real dice. With `keeps`, the change is for the next roll too."""
    state = sheets.state(Amending)
    contest, before = latest(app, state.contest_id)
    outcome = amending.attempted(app.storage.history, contest, amendment, state.asking)
    if isinstance(outcome, Asking):
        state.asking = outcome
        sheets.fill(app, sheets.fields())
        _move_focus(outcome)
        return
    sheets.forget_draft()
    _contest, result = latest(app, state.contest_id)
    table = amending.with_changes_kept(app.table, before.setup, result.setup) if keeps else app.table
    table = amending.amended(table, state.contest_id, result.setup)
    is_last = amending.is_last_roll(table, state.contest_id)
    sheets.back_to(app, 0 if is_last else sheets.depth() - state.depth)
    app.move(table)
    app.storage_changed()
    if not is_last or isinstance(table.phase, RealDice):  # the table does not say
        # Translators: a contest has been amended. {verdict} is a sentence, such as “Ayla wins”.
        notices.say(_("Amended: {verdict}.", verdict=headline(result)))
