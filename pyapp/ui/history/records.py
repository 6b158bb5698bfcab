"""Head-to-head records, and how fair the dice have been."""

from pyapp.core.work import Work
from pyapp.locales import _, ngettext, pgettext
from pyapp.storage.records import Rivalry, records_of
from pyapp.text.words import folded
from pyapp.ui.history.plots import plot
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, heading, hint, html, isolated, joined, sentence, text_field
from pyapp.ui.shell.sheets import Sheet

MOST_RIVALRIES = 50


class _Counted:
    def __init__(self) -> None:
        self.as_of: int | None = None  # the history's count of changes
        self.rivalries: list[tuple[str, Rivalry]] = []  # each with the text to find it by
        self.plots = Html()


def show(app: App) -> None:
    sheets.show(app, _sheet, _Counted())


def _sheet(app: App, counted: _Counted) -> Sheet:
    words = sheets.typed().get("words", "")
    body: Content = [
        heading(_("Head to head")),
        text_field(_("Name"), "words", words) if counted.rivalries else "",
        _rivalries(counted, words),
        heading(_("Are the dice fair?")),
        hint(_("Each bar is how often Tussle rolled a face, and the line is what to expect. Real dice are left out.")),
        counted.plots or hint(_("Tussle has rolled no dice yet.")),
    ]
    body = hint(_("Counting…")) if counted.as_of is None else body
    return Sheet(_("Records and fairness"), body, tall=True, then=lambda: _count(app, counted))


def _count(app: App, counted: _Counted) -> None:
    def counting() -> Work[None]:
        records = yield from records_of(app.storage.history.each())
        rivalries, plots = [], []
        for one in records.rivalries():
            rivalries.append((folded(f"{one.leader} {one.trailer}"), one))
            yield
        for die, rolled in sorted(records.faces.items(), key=lambda item: -item[1].total()):
            plots.append(plot(die, rolled))
            yield
        counted.as_of, counted.rivalries, counted.plots = as_of, rivalries, joined(plots)

    if (as_of := app.storage.history.changes) != counted.as_of:
        jobs.run(sheets.JOB, counting(), lambda _unused: sheets.redraw(app))


def _rivalries(counted: _Counted, words: str) -> Content:
    wanted = folded(words).split()
    fitting = [one for said, one in counted.rivalries if all(word in said for word in wanted)]
    if not fitting:
        return hint(
            # Translators: a record is a tally of wins and draws against one opponent.
            _("Nobody of that name has a record.") if wanted else _("Records are kept for contestants with names.")
        )
    rest = len(fitting) - MOST_RIVALRIES
    more = ngettext("Type a name to find the other {count}.", "Type a name to find the other {count}.", rest)
    return [
        html(
            '<table class="rivalries"><thead><tr><th>{}</th><th>{}</th><th>{}</th></tr></thead>'
            "<tbody>{}</tbody></table>",
            pgettext("column of two contestants", "Pair"),
            pgettext("column of counts", "Wins"),
            pgettext("column of counts", "Draws"),
            map(_rivalry, fitting[:MOST_RIVALRIES]),
        ),
        hint(more) if rest > 0 else "",
    ]


def _rivalry(rivalry: Rivalry) -> Html:
    leader, trailer, *score = rivalry
    pair = sentence(_("{name} against {other}"), name=html("<b>{}</b>", isolated(leader)), other=isolated(trailer))
    return html("<tr><td>{}</td><td>{}–{}</td><td>{}</td></tr>", pair, *score)
