"""The standing of a series: pips for a best of so many, and a rope for a lead."""

from pyapp.browser import page
from pyapp.core.odds.winning import Odds
from pyapp.core.series import series_odds
from pyapp.core.setup import Setup
from pyapp.locales import ngettext, pgettext
from pyapp.table.parties import colour_of, party_names
from pyapp.table.problems import odds_without_ruling_are_known
from pyapp.table.series import Standing
from pyapp.table.value import Table
from pyapp.text.chances import percent
from pyapp.ui.shell import jobs
from pyapp.ui.shell.markup import Content, Html, html, isolated, joined
from pyapp.ui.table.odds import are_shown, hook

MOST_PIPS = 3


def draw(table: Table, standing: Standing | None) -> None:
    jobs.cancel("series")
    if not standing:
        return

    def show(found: Odds) -> None:
        page.draw({"standing": _markup(table.setup, standing, found)})

    if not are_shown(table):
        show({})
    elif standing.winner:
        show({party: float(party == standing.winner) for party in standing.wins})
    elif not odds_without_ruling_are_known(table) or not jobs.run(
        "series", series_odds(table.setup, standing.wins), show
    ):
        show({})


def _markup(setup: Setup, standing: Standing, found: Odds) -> Html:
    rows = [
        html(
            '<p {hook} data-wins="{wins}" data-colour="{colour}">{name} {pips} <b>{figure}</b></p>',
            hook=hook("series", party, found),
            wins=standing.wins[party],
            colour=colour_of(party),
            name=isolated(name),
            pips=_pips(standing.wins[party], setup.first) if setup.first else "",
            figure=percent(found[party]) if found else "",
        )
        for party, name in party_names(setup).items()
    ]
    return joined([rows, _rope(setup, standing) if setup.lead else ""])


def _pips(wins: int, needed: int) -> Html:
    pips: Content = f"{wins}/{needed}"
    if needed <= MOST_PIPS:
        pips = [html('<i class="{}"></i>', "won" if n < wins else "") for n in range(needed)]
    # Translators: {count} wins take the series, and the contestant has {wins} so far.
    said = ngettext("{wins} of {count} wins", "{wins} of {count} wins", needed, wins=wins)
    return html('<span class="pips" role="img" aria-label="{}">{}</span>', said, pips)


def _rope(setup: Setup, standing: Standing) -> Html:
    """The marker is pulled towards whoever is ahead."""
    (one, its_wins), (other, their_wins) = standing.wins.items()
    ahead = max(-setup.lead, min(its_wins - their_wins, setup.lead))
    if ahead:
        leader = party_names(setup)[one if ahead > 0 else other]
        # Translators: both numbers count wins. A lead of {count} takes the series.
        said = ngettext(
            "{name} leads by {lead}, of {count} needed",
            "{name} leads by {lead}, of {count} needed",
            setup.lead,
            name=leader,
            lead=abs(ahead),
        )
    else:
        said = pgettext("neither is ahead", "Level")
    return html(
        '<svg class="rope" role="img" aria-label="{said}"><line x2="100%" y1="50%" y2="50%"/>{knots}'
        '<circle class="marker" data-colour="{colour}" cx="{at}%" cy="50%" r="7"/></svg>',
        said=said,
        knots=[
            html('<circle cx="{}%" cy="50%" r="{}"/>', f"{50 * knot / setup.lead:.1f}", 3 if knot % setup.lead else 4)
            for knot in range(2 * setup.lead + 1)
        ],
        colour=colour_of(one if ahead > 0 else other) if ahead else 0,
        at=f"{50 - 50 * ahead / setup.lead:.1f}",
    )
