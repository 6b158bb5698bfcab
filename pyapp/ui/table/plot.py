"""The sheet behind a chance: that chance against one's own score, and how large a win tends to be."""

from collections.abc import Sequence
from typing import NamedTuple

from pyapp.browser import page
from pyapp.core.odds.margins import Margins, margins
from pyapp.core.result import NOBODY
from pyapp.core.setup import Setup
from pyapp.core.work import Work
from pyapp.locales import _, pgettext
from pyapp.table import bonuses, what_if
from pyapp.table.parties import colour_at, party_names, party_of
from pyapp.table.problems import odds_without_ruling_are_known
from pyapp.table.value import Table
from pyapp.table.what_if import Point
from pyapp.text.chances import percent
from pyapp.text.names import for_sentences, names
from pyapp.text.words import signed
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, joined, labelled, on_tap
from pyapp.ui.shell.sheets import Sheet
from pyapp.ui.table.odds import are_shown

_WINS = pgettext("the chance to win", "Wins")
_NO_WINNER = _("No winner")


class _Column(NamedTuple):
    point: Point
    wins: float
    draws: float


def show(app: App, seat: int) -> None:
    sheets.show(app, _sheet, seat)


def _sheet(app: App, seat: int) -> Sheet:
    table = app.table
    if seat > len(table.contestants) or not are_shown(table):
        return Sheet(_("The odds"), hint(_("They are not known for the table as it is now.")))
    body = html(
        '<div class="odds" data-colour="{}"><div id="odds-plot">{}</div><div id="odds-steps"></div>'
        '<div id="odds-margins"></div><div id="odds-table"></div></div>',
        colour_at(table.setup, seat),
        hint(_("Working it out…")),
    )
    title = _("Odds for {name}", name=for_sentences(names(table.setup))[seat])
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
        if odds_without_ruling_are_known(then):
            columns.append(_Column(point, *(yield from _chances(then, seat))))
        yield
    if not columns:
        page.draw({"odds-plot": hint(_("Enter every score to see the odds without the GM’s ruling."))})
        return
    page.draw({"odds-plot": _plot(table, seat, columns), "odds-table": _as_a_table(seat, game.score_label, columns)})
    steps = []
    for n, step in enumerate(game.ladder):
        if odds_without_ruling_are_known(then := bonuses.with_step(table, seat, step)):
            wins, _draws = yield from _chances(then, seat)
            label = html("<b>{}</b> <small>{}</small> <span>{}</span>", signed(step.bonus), step.name, percent(wins))
            steps.append(button(label, _take_step, seat, n))
        yield
    page.draw({"odds-steps": html('{}<div class="ladder">{}</div>', heading(game.bonus_name), steps)})
    has_margins = game.margins and odds_without_ruling_are_known(table)
    if has_margins and (found := (yield from margins(setup._replace(auto=None), seat))):
        page.draw({"odds-margins": _margins(found)})


def _plot(table: Table, seat: int, columns: Sequence[_Column]) -> Html:
    """For the eye alone: the table has the same figures, and buttons."""
    game = table.form.game
    now = next((one for one in columns if one.point.is_now), columns[0])
    if game.one_step:
        advice = _("Tap a bar for that score, or a yellow mark for that advantage.")
    else:
        advice = _("Tap a bar for that score, or a yellow mark for that bonus.")
    first = columns.index(now) % 2
    return html(
        "<p>{said} {advice}</p>"
        '<div class="bars" aria-hidden="true">{bars}</div>'
        '<p class="key" aria-hidden="true"><i class="wins"></i> {wins} {key}<span>{label} →</span></p>',
        said=_how_often(table.setup, seat, now),
        advice=advice,
        bars=[_bar(table, seat, one, len(columns) < 10 or n % 2 == first) for n, one in enumerate(columns)],
        wins=_WINS,
        key=html('<i class="draws"></i> {} ', _NO_WINNER) if any(one.draws for one in columns) else "",
        label=game.score_label,
    )


def _how_often(setup: Setup, seat: int, now: _Column) -> str:
    beats_all = setup.mode == "each" and seat == 1 and len(setup.seats) > 2
    if beats_all and now.draws:
        # Translators: here and below, {chance} and {draws} are percentages, of a win and of no winner.
        said = _("{name} beats them all {chance} of the time, and nobody does {draws}.")
    elif beats_all:
        said = _("{name} beats them all {chance} of the time.")
    elif now.draws:
        said = _("{name} wins {chance} of the time, and nobody does {draws}.")
    else:
        said = _("{name} wins {chance} of the time.")
    name = party_names(setup)[party_of(setup, seat)]
    return said.format(name=name, chance=percent(now.wins), draws=percent(now.draws))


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


def _score_button(seat: int, point: Point) -> Html:
    score = point.score.replace("-", "−")
    # Translators: use this score.
    spoken = _("Take {score}", score=score)
    return button(labelled(score, spoken), _take_score, seat, point.score, pressed=point.is_now)


def _as_a_table(seat: int, score_label: str, columns: Sequence[_Column]) -> Html:
    rows = [
        html(
            '<tr><th scope="row">{}</th><td data-chance="{}">{}</td><td>{}</td></tr>',
            _score_button(seat, point),
            f"{wins:.12f}",
            percent(wins),
            percent(draws),
        )
        for point, wins, draws in columns
    ]
    head = [html('<th scope="col">{}</th>', title) for title in (score_label, _WINS, _NO_WINNER)]
    return html(
        "<details><summary>{}</summary><table><thead><tr>{}</tr></thead>{}</table></details>",
        _("As a table"),
        head,
        rows,
    )


def _band(least: int, most: int | None) -> str:
    if most is None:
        # Translators: how large a win is.
        return _("By {margin} or more", margin=least)
    margin = str(least) if least == most else f"{least}–{most}"
    # Translators: how large a win is. {margin} is such as 3 or 3–5.
    return _("By {margin}", margin=margin)


def _margins(found: Margins) -> Html:
    shares = [(_band(least, most), share) for least, most, share in found.bands]
    if found.outright > 1e-9:
        # Translators: a win with no margin to measure, as by a critical success.
        shares.append((_("Outright"), found.outright))
    largest = max(share for _words, share in shares)
    template = (
        '<tr><th scope="row">{}</th><td><svg aria-hidden="true"><rect class="wins" width="{}%" height="100%"/></svg>'
        "</td><td>{}</td></tr>"
    )
    rows = [html(template, words, f"{100 * share / largest:.1f}", percent(min(share, 1))) for words, share in shares]
    return joined(
        [
            heading(_("How large a win is")),
            html('<table class="margins">{}</table>', rows),
            hint(_("Shares of the throws that are won. Tie-breaks are left out.")),
        ]
    )


def _take_score(app: App, seat: int, score: str) -> None:
    sheets.close()
    app.move(what_if.with_score(app.table, seat, score))


def _take_step(app: App, seat: int, n: int) -> None:
    sheets.close()
    app.move(bonuses.with_step(app.table, seat, app.table.form.game.ladder[n]))
