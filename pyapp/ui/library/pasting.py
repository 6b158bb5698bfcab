"""Adding many characters at once, from a paste or a file, with a preview in which to put them right."""

from math import ceil

from pyapp.browser import libraries, page
from pyapp.core.work import Work
from pyapp.formats.pasting.corrections import read_corrections
from pyapp.formats.values import text
from pyapp.locales import _, ngettext, pgettext
from pyapp.text.refusal import Refusal
from pyapp.ui import backup
from pyapp.ui.backup import changing
from pyapp.ui.library import correcting, grid, loading, merging, notes, previews
from pyapp.ui.library.arrivals import arrivals, to_save
from pyapp.ui.library.draft import MOST_IN_THE_BOX, Draft, Preview, Question, correct, corrections
from pyapp.ui.shell import errors, jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import Content, button, hidden_field, hint, html, joined, on_change, row, text_field
from pyapp.ui.shell.sheets import Sheet

# Translators: an example of what to paste: two groups, and their characters. Keep the lines and the punctuation.
EXAMPLE = _("Party\nAyla: Muscle 14, Wits 9\nBorin: Muscle 16, Wits 7\n\nGuards\nSentry: Muscle 11, Wits 10")


class _NoLibrary(Refusal):
    """The one refusal that another try may mend."""


class _Drawn:
    """The parts of the last preview that take long to draw."""

    def __init__(self) -> None:
        self.above: Content = ""
        self.below: Content = ""


def show(app: App) -> None:
    sheets.show(app, _sheet, Draft(), _Drawn(), draft="paste")
    page.focus(page.find("#sheet textarea"))


def _sheet(app: App, draft: Draft, drawn: _Drawn) -> Sheet:
    too_long = _set_long_text_aside(draft)
    question = draft.question(app)
    has_text = bool(question.held or question.typed.strip())
    is_answered = question == draft.answered
    # Until this text is read the last preview stays, so that typing does not make it flicker.
    answer = too_long or (draft.answer if has_text else None)
    file = html('<label class="load">{}<input type="file" {}></label>', _("Load a file"), on_change(loading.load))
    body = [
        hidden_field("corrections", question.corrections),
        html("<div>{}</div>", _held(question.held)),
        _box(question.typed, has_text),
        row(file, button(pgettext("empty a text box", "Clear"), _clear) if has_text else ""),
        html('<p class="understood" role="status">{}</p>', _summary(answer, is_answered) if has_text else ""),
        _preview(answer, question, draft, drawn),
    ]
    coming = answer.coming if isinstance(answer, Preview) else []
    label = ngettext("Add {count} character", "Add {count} characters", len(coming)) if coming else _("Add characters")
    foot = previews.add_buttons(coming, _add, label)

    def read() -> None:
        jobs.run(sheets.JOB, _answering(app, question, draft, drawn), lambda _unused: sheets.redraw(app))

    def closed() -> None:
        draft.is_open = False

    return Sheet(_("Paste characters"), body, foot, tall=True, then=None if is_answered else read, closed=closed)


def _set_long_text_aside(draft: Draft) -> Refusal | None:
    if len(typed := sheets.typed().get("list", "")) > MOST_IN_THE_BOX:
        try:
            draft.take(typed)
        except Refusal as refusal:
            return refusal
    return None


def _held(held: str) -> Content:
    words = ngettext(
        "A long text, {count} letter. It is read before what is in the box.",
        "A long text, {count} letters. It is read before what is in the box.",
        len(held),
    )
    return html('<p class="quoted">{}</p>', words) if held else ""


def _box(typed: str, has_text: bool) -> Content:
    return html(
        '<label class="field"><span>{}</span><textarea name="list" rows="{}" placeholder="{}" dir="auto" wrap="off" '
        'spellcheck="false" autocapitalize="off">\n{}</textarea></label>',
        _("Lines, or stat blocks, a table, JSON or YAML"),
        3 if has_text else 6,
        "" if has_text else EXAMPLE,
        typed if len(typed) <= MOST_IN_THE_BOX else "",
    )


def _answering(app: App, question: Question, draft: Draft, drawn: _Drawn) -> Work[None]:
    answer: Preview | Refusal | None
    try:
        answer = yield from draft.previewing(app, question)
        pages = ceil(len(answer.cast.entries) / grid.rows_on_a_page(answer.cast))
        question = question._replace(page=max(0, min(question.page, pages - 1)))
        for _row in grid.parts(answer.cast, read_corrections(question.corrections), question.page):
            yield
        drawn.above, drawn.below = yield from _drawing(answer)
    except Refusal as refusal:
        answer = refusal
    except ModuleNotFoundError:
        answer = None
        _fetch_yaml(app, draft)
    draft.answered, draft.answer, draft.page = question, answer, question.page


def _fetch_yaml(app: App, draft: Draft) -> None:
    def arrived() -> None:
        draft.answered = None
        sheets.redraw(app)

    def failed() -> None:
        draft.answer = _NoLibrary(
            _("The part of Tussle that reads YAML could not be downloaded. Check the connection.")
        )
        sheets.redraw(app)

    libraries.fetch("yaml", guarded(arrived), guarded(failed))


def _drawing(preview: Preview) -> Work[tuple[Content, Content]]:
    cast = preview.cast
    # Translators: a heading above the lines of pasted text that could not be used.
    left_out = notes.listing(_("Left out"), cast.left_out, "left-out")
    yield
    # Translators: a heading above the lines of pasted text that Tussle is not sure of.
    guesses = notes.listing(_("Guessed"), cast.guesses, "guessed")
    yield
    differences = joined(previews.differences(preview.coming))
    yield
    passed_over = notes.listing(_("Titles and description"), cast.passed_over, "", may_open=False)
    yield
    above = [html("<div>{}</div>", part) for part in (left_out, differences)]
    return above, [
        html("<div>{}</div>", part) for part in (guesses, merging.offers(preview.look_alikes, _merge), passed_over)
    ]


def _summary(answer: Preview | Refusal | None, is_answered: bool) -> str:
    if not (is_answered and answer):
        return _("Reading…")
    if isinstance(answer, Refusal):
        return ""
    facts = [ngettext("{count} character understood", "{count} characters understood", len(answer.coming))]
    if answer.cast.guesses:
        # Translators: counts lines of pasted text, in “2 characters understood, 1 guessed, 1 left out.”
        facts.append(ngettext("{count} guessed", "{count} guessed", len(answer.cast.guesses)))
    if answer.cast.left_out:
        # Translators: counts lines of pasted text, in “2 characters understood, 1 guessed, 1 left out.”
        facts.append(ngettext("{count} left out", "{count} left out", len(answer.cast.left_out)))
    return f"{', '.join(facts)}."


def _preview(answer: Preview | Refusal | None, question: Question, draft: Draft, drawn: _Drawn) -> Content:
    if answer is None:
        # Translators: “them” is the characters to paste, in whatever form the player has them.
        return hint(_("As you keep them: from a book, a web page, a spreadsheet, a wiki or your notes."))
    if isinstance(answer, Refusal):
        return [
            errors.message("sheet-body", answer),
            row(button(_("Try again"), _retry)) if isinstance(answer, _NoLibrary) else "",
        ]
    needs_a_group = question.group or any(not one.character.group for one in answer.coming)
    has_a_table = any(line.role == "header" for line in answer.lines)
    tools = [
        button(_("Swap rows and columns"), correcting.swap) if has_a_table else "",
        button(_("Undo all corrections"), _forget_corrections) if question.corrections else "",
    ]
    # In parts of their own, so that a field keeps the focus while the lists around it change.
    parts = [
        drawn.above,
        grid.grid(answer.cast, read_corrections(question.corrections), draft.answered.page if draft.answered else 0),
        drawn.below,
        # Translators: the field's example is “Such as Party”, where the party is the players’ characters.
        text_field(_("Group for those who have none"), "group", question.group, _("Such as Party"))
        if needs_a_group
        else "",
        row(tools) if any(tools) else "",
    ]
    return [html("<div>{}</div>", part) for part in parts]


def _retry(app: App) -> None:
    sheets.state(Draft).answered = None
    sheets.redraw(app)


def _merge(app: App, old: str, new: str) -> None:
    correct(app, corrections().with_merged(old, new))


def _forget_corrections(app: App) -> None:
    sheets.fill(app, sheets.typed() | {"corrections": ""})


def _clear(app: App) -> None:
    sheets.state(Draft).hold("")
    sheets.fill(app, {})
    page.focus(page.find("#sheet textarea"))


def _reading_afresh(app: App, draft: Draft, question: Question) -> Work[Preview]:
    try:
        return (yield from draft.previewing(app, question))
    except ModuleNotFoundError:
        raise Refusal(_("The part of Tussle that reads YAML has not arrived yet.")) from None


def _add(app: App, replace: bool) -> None:
    draft = sheets.state(Draft)
    question = draft.question(app)
    if not (question.held or question.typed.strip()):
        # Translators: some characters.
        raise Refusal(_("Paste or type some first."), "list")
    group = text(question.group, pgettext("field", "group"), "group")

    def adding() -> Work[int]:
        preview = draft.answer
        if not (isinstance(preview, Preview) and draft.answered == question):
            preview = yield from _reading_afresh(app, draft, question)
        if not preview.coming:
            raise Refusal(_("No character was understood."), "list")
        app.storage.refresh()  # another tab may have saved some of them since
        yield from app.storage.characters.load()
        changed = []
        for one in preview.cast.characters:
            changed += to_save(arrivals([one], app.storage.characters.named, group), replace=replace)
            yield
        yield from app.storage.characters.saving_all(changed)
        return len(changed)

    def done(count: int) -> None:
        if draft.is_open and page.find("#sheet .load"):
            draft.hold("")
            sheets.forget_draft()
            sheets.back(app)
        if count:
            backup.saved(app, ngettext("{count} character", "{count} characters", count))
        else:
            notices.say(_("They were all saved already, so nothing has changed."))

    changing.run(app, "adding characters", adding(), done, _("Adding…"))
