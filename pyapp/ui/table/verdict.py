"""The bar above Roll: who won and why, or what the table is waiting for."""

from pyapp.browser import page
from pyapp.core.result import NOBODY, Result
from pyapp.formats.setups.links import parse
from pyapp.locales import _, ngettext, pgettext
from pyapp.table import hiding, story, undo
from pyapp.table.problems import problems
from pyapp.table.story import Told
from pyapp.table.value import RealDice, Table, Visit
from pyapp.text.names import names
from pyapp.text.refusal import Blank
from pyapp.text.verdicts import headline, marks, reasons, spoken
from pyapp.text.words import isolated, listed
from pyapp.ui import amend, history, share
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, html, icon, joined, labelled, unseen
from pyapp.ui.table import afterword

LONG_HEADLINE = 22  # characters; more than fit one line on a phone
LONGEST_NAME = 24  # characters; more would push the word “wins” out of view

WHAT_HAPPENED = {
    "link": _("Opened a link."),
    "set-up": _("New set-up."),
    # Translators: the cast is all the contestants on the table.
    "cast": _("New cast."),
    "cleared": _("Table cleared."),
    "rule": _("New rule."),
    # Translators: a contestant has left the table.
    "removed": _("One has left."),
    "stand-in": _("Someone new is seated."),
    # Translators: the contestants are no longer in two teams.
    "sides": _("No more sides."),
    "series": _("Series ended."),
    "dice": _("Dice cleared."),
    # Translators: a modifier has been removed.
    "bonus": _("Taken off."),
    # Translators: whoever came last has left the table.
    "last place": _("The last is out."),
    "encounter": _("Wiki texts dropped."),
}


def announce(app: App, told: Told) -> None:
    """One change to the live region, with the roll's number in it so that the same result is announced again."""
    table, result, find = app.table, told.result, app.storage.history.cached
    hidden, series_news = hiding.hidden_seats(table), story.series_news(table, find)
    tags = marks(result, told.contest.amended) if told.contest else _marks_of_a_link(table, result)
    title = _headline(result, bool(hidden), {})
    why = " ".join(filter(None, [series_news, *reasons(result, hidden)[: 1 if len(result.verdicts) > 1 else None]]))
    seen = html(
        '<div aria-hidden="true"><p class="headline {}">{}</p><p class="reason">{}{}</p></div>',
        "long" if len(title) > LONG_HEADLINE else "",
        title,
        [html('<span class="tag">{}</span> ', mark) for mark in tags],
        why,
    )
    # Translators: “Roll” is a noun: the third roll is “Roll 3.”
    which = _("Roll {number}.", number=table.rolls) if table.rolls else _("Last roll.")
    said = " ".join([which, *(f"{mark}." for mark in tags), spoken(result, hidden), series_news, _seal(table)])
    ending = afterword.words(app, told) if table.in_wiki else ""
    _draw(table, [seen, unseen(said), ending], "", _buttons(app, told), ",".join(result.winners))


def _is_an_example(table: Table, visit: Visit) -> bool:
    return any(visit.link == example.link for example in table.form.game.examples)


def _marks_of_a_link(table: Table, result: Result) -> list[str]:
    from pyapp.formats.contests.result_links import is_amended

    visit = table.phase
    if not isinstance(visit, Visit) or _is_an_example(table, visit):
        return [_("Example")]
    if visit.state:
        return marks(result, amended=True) if visit.state.amended else [_("Sealed")]
    return [_("Shared result, unchecked"), *marks(result, is_amended(parse(visit.link)))]


def _seal(table: Table) -> str:
    if not (table.sealed and table.sealed.state):
        return ""
    from pyapp.ui.table import seal

    return seal.status(table.sealed.state)


def rolling(app: App, title: str, advice: str = "") -> None:
    _draw(app.table, "", html('<p class="headline">{}</p><p class="reason">{}</p>', title, advice), "")


def ask(app: App, title: str, advice: str, buttons: Content) -> None:
    words = html('<p class="headline">{}</p><p class="reason">{}</p>', title, advice)
    _draw(app.table, words, "", [_buttons(app, None), buttons])


def advise(app: App, advice: str = "") -> None:
    """The last roll stays within reach of Amend, but is plainly not this set-up's."""
    table, find = app.table, app.storage.history.cached
    last = None if table.in_wiki else story.last_roll(table, find)
    happened = WHAT_HAPPENED.get(table.earlier[0].cause, "") if table.offers_undo else ""
    if (series_news := story.series_news(table, find)) and not problems(table):
        lines = [advice or _("Roll starts the next series."), series_news]
    elif not (advice or table.in_wiki or app.storage.history) and undo.is_blank(table) and not table.earlier:
        lines = [_("Tussle settles an opposed roll."), _("Enter both scores and tap Roll to see who wins, and why.")]
    else:
        lines = [advice or _advice(table), _last_roll(table, last) if last and not advice else ""]
    words = html('<p class="advice">{} {}</p><p class="reason">{}</p>', happened, *lines)
    amended = (
        unseen(_("Amended: {verdict}.", verdict=headline(last.result, hiding.hides_opponents(table))))
        if last and last.contest and last.contest.amended
        else ""
    )
    _draw(table, amended, words, _buttons(app, last))


def _last_roll(table: Table, last: Told) -> str:
    setup, verdict = last.result.setup, last.result.verdicts[0]
    if setup.mode == "sides" and verdict.winner != NOBODY and len(verdict.unbeaten) > 1:
        # A side is called after its first member, who may have left it since.
        winners = [isolated(_short(names(setup)[seat])) for seat in verdict.unbeaten]
        return ngettext("Last roll: {names} won", "Last roll: {names} won", len(winners), names=listed(winners))
    title = _headline(last.result, hiding.hides_opponents(table), story.names_now(table, setup))
    # Translators: the latest roll. {verdict} is a sentence, such as “Ayla wins”.
    return _("Last roll: {verdict}", verdict=title)


def _advice(table: Table) -> str:
    found = problems(table).values()
    if all(isinstance(refusal, Blank) for refusal in found):
        return _("Enter the scores, then Roll.") if found else _("Ready to roll. Or flick your dice.")
    return _("Check the cards, then Roll.")


def _headline(result: Result, hide: bool, now_called: dict[int, str]) -> str:
    """Where a swap or a rename has given a card another name than the history has, it gives both."""
    setup, contestants = result.setup, []
    for seat, name in names(setup).items():
        if seat in now_called:
            # Translators: a contestant who has been renamed since the roll.
            called = _("{name} (now {new_name})", name=_short(name, 12), new_name=_short(now_called[seat], 12))
        else:
            called = _short(name)
        contestants.append(setup.at(seat)._replace(name=called))
    return headline(result._replace(setup=setup._replace(contestants=tuple(contestants))), hide)


def _short(name: str, longest: int = LONGEST_NAME) -> str:
    """Its end stays, which may be a namesake's number."""
    return name if len(name) <= longest else f"{name[: longest - 5]}…{name[-4:]}"


def _buttons(app: App, told: Told | None) -> Content:
    table = app.table
    if isinstance(table.phase, Visit):
        return _buttons_of_a_visit(app, table.phase)
    way_back = button([icon("undo"), _("Undo")], _undo, look="way-back") if table.offers_undo else ""
    if not (told and told.contest):
        return way_back
    if hiding.hides_opponents(table) and not table.in_wiki:  # each of these would show the players every score
        return way_back
    id = told.contest.contest_id
    return [
        button(unseen(_("Details")), history.show_contest, id, look="details app-only"),
        button([icon("edit"), _("Amend")], amend.show, id, look="app-only") if told.result.rounds else "",
        way_back or button([icon("share"), labelled(_("Share"), _("Share the result"))], share.show_result, id),
    ]


def _buttons_of_a_visit(app: App, visit: Visit) -> Content:
    if visit.state:
        from pyapp.ui.table import seal

        return seal.beside_the_verdict(visit.state)
    from pyapp.table.keeping import is_kept

    table = app.table
    can_keep = visit.result and not (table.link_fault or _is_an_example(table, visit))
    # Translators: under an icon, about 8 letters. Use the verb of “Keep in my history”.
    keep = pgettext("put in the history", "Keep")
    return [
        button([icon("history"), labelled(keep, _("Keep in my history"))], history.keep_result)
        if can_keep and not is_kept(visit, app.storage.history)
        else "",
        ""
        if table.in_wiki or undo.is_blank(visit.own)
        else button([icon("back"), _("My table")], _end_visit, look="way-back"),
    ]


def _undo(app: App) -> None:
    app.move(undo.undone(app.table))


def _end_visit(app: App) -> None:
    app.move(undo.own(app.table))


def _whose_seal(table: Table) -> str | None:
    state = table.sealed.state if table.sealed else None
    if not state or state.amended:
        return None
    return "mine" if state.is_mine else "holds"


def _draw(table: Table, verdict: Content, advice: Content, after: Content, winner: str | None = None) -> None:
    page.draw({"verdict": joined(verdict), "hint": joined(advice), "after": joined(after)})
    page.mark(
        {
            "table": {"class": "tumbling" if table.phase == "tumbling" else None},
            "real-dice": {"aria-pressed": "true" if isinstance(table.phase, RealDice) else "false"},
            "verdict": {
                "data-winner": winner,
                "data-roll": table.rolls if table.rolls or winner else None,
                "data-sealed": _whose_seal(table) if winner else None,
            },
        }
    )
