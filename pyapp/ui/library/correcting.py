"""Saying what one line of a paste is: a name, a group or nothing."""

from pyapp.formats.pasting.corrections import Corrections
from pyapp.formats.pasting.line import COLUMN, Line, Role
from pyapp.formats.values import MAX_NAME, needed_text, text
from pyapp.locales import _, pgettext
from pyapp.ui.library import draft
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, hint, html, isolated, row, text_field
from pyapp.ui.shell.sheets import Sheet

MOST_QUOTED = 300


def show(app: App, key: str) -> None:
    preview = sheets.state(draft.Draft).answer
    if not isinstance(preview, draft.Preview):
        return
    line = draft.corrections().applied_to(next(one for one in preview.lines if one.key == key))
    entry = next((one for one in preview.cast.entries if one.line.key == key), None)
    name = line.name or (line.text[:MAX_NAME] if len(line.scores) < 2 else "")
    sheets.show(app, _sheet, line, (entry and entry.name) or name, entry.group if entry else "")


def _sheet(app: App, line: Line, name: str, group: str) -> Sheet:
    quote = [html('<p class="quoted">{}</p>', isolated(line.text[:MOST_QUOTED])), hint(line.why) if line.why else ""]
    if line.label == COLUMN:
        choices = [
            choice(_("The groups"), _("Each character is in the group that it names"), _set_group_column, line.text),
            choice(pgettext("what a pasted line or column is", "Nothing"), _("It is left out"), _set_group_column, ""),
        ]
        return Sheet(_("What is this column?"), [quote, choices])
    if line.role == "header":
        # Translators: “it” is a pasted table, which may have the names down the side or across the top.
        return Sheet(_("Which way round is it?"), [quote, row(button(_("Swap rows and columns"), _swap_and_return))])
    typed = {"name": name, "group": group} | sheets.typed()
    others: list[tuple[str, str, Role]] = [
        (_("A group"), _("Those below it are in a group of this name"), "group"),
        # Translators: this line of pasted text continues the character above it.
        (_("More of the one above"), _("Its scores go to the character before it"), "scores"),
        (
            pgettext("what a pasted line or column is", "Nothing"),
            _("It is left out, with its scores") if line.role == "name" else _("It is left out"),
            "nothing",
        ),
    ]
    body: Content = [
        quote,
        row(text_field(_("Name"), "name", typed["name"]), text_field(_("Group"), "group", typed["group"])),
        # Translators: a heading above the choices “A group”, “More of the one above” and “Nothing”.
        heading(_("Or else this line is")),
        [choice(title, detail, _decide, line.key, role) for title, detail, role in others],
    ]
    as_name: Role = "name"
    # Translators: a button. “It” is a line of pasted text.
    foot = button(_("It is a character"), _decide, line.key, as_name, look="primary")
    return Sheet(_("Line {number}", number=line.number), body, foot)


def _decide(app: App, key: str, role: Role) -> None:
    fields = sheets.fields()
    name = needed_text(fields["name"], pgettext("field", "name"), "name") if role in ("name", "group") else ""
    group = text(fields["group"], pgettext("field", "group"), "group") if role == "name" else ""
    sheets.back(app)
    before = draft.corrections()
    draft.correct(app, before._replace(lines={**before.lines, key: (role, name, group)}))


def _set_group_column(app: App, title: str) -> None:
    sheets.back(app)
    before = draft.corrections()
    draft.correct(app, before._replace(layout=before.layout._replace(group_title=title)))


def _swap_and_return(app: App) -> None:
    sheets.back(app)
    swap(app)


def swap(app: App) -> None:
    """The other corrections were to cells that are now elsewhere."""
    layout = draft.corrections().layout
    draft.correct(app, Corrections(layout=layout._replace(swapped=not layout.swapped)))
