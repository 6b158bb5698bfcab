"""Each card's chance to win, and the chance that nobody does."""

from pyapp.browser import page
from pyapp.core.odds.winning import Odds, odds_key
from pyapp.core.setup import Setup
from pyapp.locales import _
from pyapp.table.hiding import hides_opponents
from pyapp.table.parties import party_of
from pyapp.table.problems import odds_are_known
from pyapp.table.story import Told
from pyapp.table.value import RealDice, Table
from pyapp.text.chances import percent
from pyapp.text.names import names
from pyapp.ui.shell import jobs
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import Content, Html, button, html, labelled, unseen
from pyapp.ui.table import show_odds


def are_shown(table: Table) -> bool:
    return odds_are_known(table) and not hides_opponents(table)


def draw(table: Table, told: Told | None) -> None:
    """Until the odds are known, the cards keep the room for them and show none."""
    setup = table.setup
    when = ""  # said where the dice on the cards had, or have by now, other chances
    if told and odds_key(told.result.setup) != odds_key(setup):
        # Translators: after a chance, as in “62% next roll”. Short.
        when = _("next roll")
    elif isinstance(table.phase, RealDice) and table.phase.thrown:
        # Translators: after a chance as it was before any die was thrown: “62% at the start”. Short.
        when = _("at the start")
    if not are_shown(table):
        jobs.cancel("odds")
        _show(setup, {})
    elif not jobs.run("odds", chances(setup), lambda found: _show(setup, found, when=when)):
        _show(setup, {}, working=True)


def hook(kind: str, party: str, found: Odds) -> Html:
    chance = html(' data-chance="{}"', f"{found[party]:.12f}") if party in found else ""
    return html('data-testid="{}-{}"{}', kind, party, chance)


def _show(setup: Setup, found: Odds, *, working: bool = False, when: str = "") -> None:
    parts, seen, called = {}, set(), names(setup)
    for seat in setup.seats:
        party, see_odds = party_of(setup, seat), _("See the odds of {name}", name=called[seat])
        parts[f"chance-{seat}"] = html(
            '<p {hook}><b>{figure}</b> <span class="{look}">{meaning}</span></p>'
            '<svg aria-hidden="true" class="{bar}"><rect width="{width}%" height="100%"/></svg>{plot}',
            bar="beside-draws" if found.get("none") and not setup.has_series else "",
            plot=button(unseen(see_odds), show_odds, seat, look="app-only") if found else "",
            hook="" if party in seen else hook("odds", party, found),
            figure=percent(found[party]) if found else "…" if working else "",
            look="meaning" if setup.mode == "all" and not when else "meaning needed",
            meaning=(when or _meaning(setup, seat)) if found else "",
            width=f"{found.get(party, 0) * 100:.1f}",
        )
        seen.add(party)
    nobody = found.get("none")
    # Beside a series' chances it would read as one of them, and there a draw does not count.
    template = "<p {} hidden></p>" if setup.has_series else "<p {}><span>{}</span> <b>{}</b></p>"
    parts["no-winner"] = (
        html(template, hook("odds", "none", found), _("No winner"), percent(nobody)) if nobody else Html()
    )
    page.draw(parts)


def _meaning(setup: Setup, seat: int) -> Content:
    if setup.mode == "sides":
        # Translators: after a team’s chance, as in “62% side A”. Short.
        return _("side {letter}", letter=setup.at(seat).side.upper())
    # Translators: after a chance, as in “62% to win”. Short.
    to_win = _("to win")
    if setup.mode != "each" or len(setup.seats) <= 2:
        return to_win
    if seat == 1:
        # Translators: after a chance, as in “62% to beat all”. Short.
        return _("to beat all")
    return labelled(to_win, _("to win against {name}", name=names(setup)[1]))
