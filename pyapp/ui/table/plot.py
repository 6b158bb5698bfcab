"""The sheet behind a chance: that chance against one's own score, and how large a win tends to be."""

from collections.abc import Sequence
from typing import NamedTuple

from pyapp.browser import page
from pyapp.core.margins import Margins, margins
from pyapp.core.result import NOBODY
from pyapp.core.work import Work
from pyapp.table import bonuses, what_if
from pyapp.table.parties import colour_at, party_names, party_of
from pyapp.table.problems import odds_are_known
from pyapp.table.value import Table
from pyapp.table.what_if import Point
from pyapp.text.chances import percent
from pyapp.text.names import for_sentences, names
from pyapp.text.words import signed
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, joined, on_tap, unseen
from pyapp.ui.shell.sheets import Sheet
from pyapp.ui.table.odds import are_shown


class _Column(NamedTuple):
    point: Point
    wins: float
    draws: float


def show(app: App, seat: int) -> None:
    sheets.show(app, _sheet, seat)


def _sheet(app: App, seat: int) -> Sheet:
    table = app.table
    if seat > len(table.contestants) or not are_shown(table):
        return Sheet("The odds", hint("They are not known for the table as it is now."))
    body = html(
        '<div class="odds" data-colour="{}"><div id="odds-plot">{}</div><div id="odds-steps"></div>'
        '<div id="odds-margins"></div><div id="odds-table"></div></div>',
        colour_at(table.setup, seat),
        hint("Working it out…"),
    )
    title = f"Odds for {for_sentences(names(table.setup))[seat]}"
    return Sheet(title, body, tall=True, then=lambda: jobs.run(sheets.JOB, _fill_in(table, seat)))


def _chances(table: Table, seat: int) -> Work[tuple[float, float]]:
    """To win, and that nobody does. A ruling is left out, since no score would matter."""
    found = yield from chances(table.setup._replace(auto=None))
    return found[party_of(table.setup, seat)], found.get(NOBODY, 0.0)


def _fill_in(table: Table, seat: int) -> Work[None]:
    setup, game = table.form[:2]
    columns = []
    for point in what_if.points(table, seat):
        then = bonuses.without(what_if.with_score(table, seat, point.score), seat, "auto")
        if odds_are_known(then):
            columns.append(_Column(point, *(yield from _chances(then, seat))))
        yield
    if not columns:
        page.draw({"odds-plot": hint("Enter every score to see the odds without the GM’s ruling.")})
        return
    page.draw({"odds-plot": _plot(table, seat, columns), "odds-table": _as_a_table(seat, game.score_label, columns)})
    steps = []
    for n, step in enumerate(game.ladder):
        if odds_are_known(then := bonuses.with_step(table, seat, step)):
            wins, _ = yield from _chances(then, seat)
            label = html("<b>{}</b> <small>{}</small> <span>{}</span>", signed(step.bonus), step.name, percent(wins))
            steps.append(button(label, _take_step, seat, n))
        yield
    page.draw({"odds-steps": html('{}<div class="ladder">{}</div>', heading(game.bonus_name), steps)})
    if game.margins and (found := (yield from margins(setup._replace(auto=None), seat))):
        page.draw({"odds-margins": _margins(found)})


def _plot(table: Table, seat: int, columns: Sequence[_Column]) -> Html:
    """For the eye alone: the table has the same figures, and buttons."""
    setup, game = table.form[:2]
    now = next((one for one in columns if one.point.is_now), columns[0])
    beats_all = setup.mode == "each" and seat == 1 and len(setup.seats) > 2
    said = (
        f"{party_names(setup)[party_of(setup, seat)]} {'beats them all' if beats_all else 'wins'} {percent(now.wins)}"
    )
    first = columns.index(now) % 2
    return html(
        "<p>{said} of the time{draws}. Tap a bar for that score, or a yellow mark for that {bonus}.</p>"
        '<div class="bars" aria-hidden="true">{bars}</div>'
        '<p class="key" aria-hidden="true"><i class="wins"></i> Wins {key}<span>{label} →</span></p>',
        said=said,
        draws=f", and nobody does {percent(now.draws)}" if now.draws else "",
        bonus=game.bonus_name.lower(),
        bars=[_bar(table, seat, one, len(columns) < 10 or n % 2 == first) for n, one in enumerate(columns)],
        key=html('<i class="draws"></i> No winner ') if any(one.draws for one in columns) else "",
        label=game.score_label,
    )


def _bar(table: Table, seat: int, column: _Column, is_labelled: bool) -> Html:
    point, wins, draws = column
    mark: Content = html("<b></b>")
    if point.step:
        taps = on_tap(_take_step, seat, table.form.game.ladder.index(point.step))
        mark = html('<b class="marked" {}>{}</b>', taps, signed(point.step.bonus))
    return html(
        '<div class="{now}" {taps}>{mark}<svg><rect class="draws" y="{top}%" width="100%" height="100%"/>'
        '<rect class="wins" y="{middle}%" width="100%" height="100%"/></svg><span>{score}</span></div>',
        now="now" if point.is_now else "",
        taps=on_tap(_take_score, seat, point.score),
        mark=mark,
        top=f"{100 - 100 * (wins + draws):.1f}",
        middle=f"{100 - 100 * wins:.1f}",
        score=point.score.replace("-", "−") if is_labelled else "",
    )


def _as_a_table(seat: int, score_label: str, columns: Sequence[_Column]) -> Html:
    rows = [
        html(
            '<tr><th scope="row">{}</th><td data-chance="{}">{}</td><td>{}</td></tr>',
            button(
                [unseen("Take "), point.score.replace("-", "−")], _take_score, seat, point.score, pressed=point.is_now
            ),
            f"{wins:.12f}",
            percent(wins),
            percent(draws),
        )
        for point, wins, draws in columns
    ]
    head = [html('<th scope="col">{}</th>', title) for title in (score_label, "Wins", "No winner")]
    return html(
        "<details><summary>As a table</summary><table><thead><tr>{}</tr></thead>{}</table></details>", head, rows
    )


def _margins(found: Margins) -> Html:
    shares = [
        (f"By {least} or more" if most is None else f"By {least}" if least == most else f"By {least}–{most}", share)
        for least, most, share in found.bands
    ]
    if found.outright > 1e-9:
        shares.append(("Outright", found.outright))
    largest = max(share for _, share in shares)
    template = (
        '<tr><th scope="row">{}</th><td><svg aria-hidden="true"><rect class="wins" width="{}%" height="100%"/></svg>'
        "</td><td>{}</td></tr>"
    )
    rows = [html(template, words, f"{100 * share / largest:.1f}", percent(min(share, 1))) for words, share in shares]
    return joined(
        [
            heading("How large a win is"),
            html('<table class="margins">{}</table>', rows),
            hint("Shares of the throws that are won. Tie-breaks are left out."),
        ]
    )


def _take_score(app: App, seat: int, score: str) -> None:
    sheets.close()
    app.move(what_if.with_score(app.table, seat, score))


def _take_step(app: App, seat: int, n: int) -> None:
    sheets.close()
    app.move(bonuses.with_step(app.table, seat, app.table.form.game.ladder[n]))
