"""One contest as a row of a list, and the rows under their days."""

import time
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from pyapp.formats.contests.outcomes import outcomes
from pyapp.formats.contests.stored import Contest, read_contest, time_of
from pyapp.formats.versions import Newer, Unreadable
from pyapp.locales import _, ngettext
from pyapp.storage.history import CONTEST
from pyapp.storage.store import Storage
from pyapp.table.parties import colour_in
from pyapp.text.bonuses import brought
from pyapp.text.verdicts import headline, marks
from pyapp.ui import history
from pyapp.ui.history.labels import clock, day
from pyapp.ui.shell.dice import dice
from pyapp.ui.shell.markup import Content, Html, button, html, icon, isolated, joined, labelled

MOST_THROWS = 3  # of a long chain of ties, the last few; the contest's own sheet has them all


def rows(storage: Storage, ids: Iterable[str], list_id: str) -> Html:
    """`list_id` keeps the ids of two lists on one page apart."""
    now, found = storage.values.clock(), []
    for contest_id in ids:
        key = storage.history.latest_key(contest_id)
        found.append((contest_id, *_row(key.removeprefix(CONTEST), storage.values.get(key) or "")))
    days = [list(of_the_day) for _date, of_the_day in groupby(found, lambda row: time.localtime(row[1])[:3])]
    return joined(
        html(
            '<h3 class="day">{}</h3><ol class="contests">{}</ol>',
            day(of_the_day[0][1], now),
            [html('<li id="{}-{}">{}</li>', list_id, contest_id, markup) for contest_id, _time, markup in of_the_day],
        )
        for of_the_day in days
    )


@lru_cache(maxsize=512)  # a list is drawn again at every key press
def _row(id: str, value: str) -> tuple[float, Html]:
    contest_id = id.partition(".")[0]
    try:
        contest = read_contest(id, value)
    except Unreadable as why:
        title = _("From a newer Tussle") if isinstance(why, Newer) else _("Damaged")
        return time_of(id), button(
            _summary(title, [clock(time_of(id))]), history.show_contest, contest_id, look="summary"
        )
    # Translators: a narrow button that sets up a past contest again. At most 8 letters.
    short = _("Again")
    # Translators: what a screen reader says for the button “Again”. It should hold that word.
    label = labelled(short, _("Set up Again"))
    again = button([icon("die"), label], history.set_up_again, contest_id, look="again")
    return contest.time, joined([button(summary(contest), history.show_contest, contest_id, look="summary"), again])


def _summary(title: str, facts: list[Content], rest: Content = "") -> Html:
    return html("<b>{}</b> <small>{}</small> {}", title, Html(" · ".join(map(joined, facts))), rest)


def title_of(contest: Contest) -> str:
    """With the margin, where today's rule agrees on the winner."""
    return headline(result) if (result := contest.replay()) else contest.headline()


def facts_of(contest: Contest) -> list[Content]:
    facts: list[Content] = [isolated(contest.rule_name)]
    if contest.sealed:
        facts.append(_("Sealed"))
    if "linked" in contest.fields:
        facts.append(_("From a link, unchecked") if contest.is_unchecked else _("From a link"))
    if not (result := contest.replay()):
        if contest.amended:
            facts.append(_("Amended"))
        return [*facts, _("As judged at the time")]
    facts += marks(result, contest.amended)
    if (ties := len(result.rounds) - 1) > 0:
        facts.append(ngettext("{count} tie-break", "{count} tie-breaks", ties))
    if result.setup.auto:
        facts.append(_("GM’s ruling"))
    return facts


def summary(contest: Contest) -> Html:
    note = html('<i dir="auto">{}</i>', contest.note) if contest.note else ""
    return _summary(title_of(contest), [clock(contest.time), *facts_of(contest)], [contestants(contest), note])


def contestants(contest: Contest) -> Html:
    setup, verdicts = contest.setup(), outcomes(contest)
    return joined(
        html(
            '<span class="contestant {}" data-colour="{}"><span>{} <small>{}</small></span> {}</span> ',
            "winner" if all(one.of(seat) == "won" for one in verdicts if seat in one.seats) else "",
            colour_in(contest, seat),
            isolated(contest.names[seat]),
            brought(setup, seat) if setup else contest.fields.get(f"score{seat}", ""),
            _dice(contest, seat),
        )
        for seat in contest.seats
    )


def _dice(contest: Contest, seat: int) -> Html:
    if not (result := contest.judged_today()):  # nothing says what kind of die each face is of
        return html("<span>{}</span>", ", ".join(str(face.value) for face in contest.faces(seat)))
    main, throws = result.deciding_throw(seat), result.throws(seat)
    shown = throws[:MOST_THROWS] if throws and main is throws[0] else throws[-MOST_THROWS:]
    return html(
        '<span class="small-dice">{}</span>',
        [
            html('<span class="throw {}">{}</span>', "" if one is main else "tied", dice(one.dice, seat))
            for one in shown
        ],
    )
