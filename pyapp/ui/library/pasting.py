"""Adding many characters at once, from a paste or a file, with a preview of what was understood."""

from collections.abc import Generator

from pyapp.browser import device, page
from pyapp.core.work import finish
from pyapp.formats.character_lists import MAX_TEXT, check_size, read_characters, text_of_file
from pyapp.formats.gathering import CharacterList
from pyapp.formats.values import MAX_NAME, text
from pyapp.text.refusal import Refusal
from pyapp.text.words import plural, quoted
from pyapp.ui import backup
from pyapp.ui.library import previews
from pyapp.ui.library.arrivals import Arrival, arrivals, to_save
from pyapp.ui.shell import errors, jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, hint, html, on_change, text_field
from pyapp.ui.shell.sheets import Sheet

EXAMPLE = "Party\nAyla: Muscle 14, Wits 9\nBorin: Muscle 16, Wits 7\n\nGuards\nSentry: Muscle 11, Wits 10"


class _Read:
    """The last text that was read, and what came of it."""

    def __init__(self) -> None:
        self.text: str | None = None
        self.found: CharacterList | Refusal | None = None


def show(app: App) -> None:
    sheets.show(app, _sheet, _Read(), draft="paste")
    page.focus(page.find("#sheet textarea"))


def _reading(pasted: str, last: _Read) -> Generator[None]:
    found: CharacterList | Refusal
    try:
        found = yield from read_characters(pasted)
    except Refusal as refusal:
        found = refusal
    last.text, last.found = pasted, found


def _sheet(app: App, last: _Read) -> Sheet:
    pasted, group = sheets.typed().get("list", ""), sheets.typed().get("group", "")
    is_read = pasted == last.text
    # Until this text is read the last preview stays, so that typing does not make it flicker.
    found = last.found if pasted.strip() else None
    box = html(
        '<label class="field"><span>{}</span><textarea name="list" rows="{}" placeholder="{}" dir="auto" wrap="off" '
        'spellcheck="false" autocapitalize="off">\n{}</textarea></label>',
        "Lines, or a spreadsheet or wiki table",
        4 if pasted else 6,
        EXAMPLE,
        pasted[: MAX_TEXT + 1],
    )
    file = html('<label class="load">Load a file<input type="file" {}></label>', on_change(_load))
    coming = _arrivals(app, found, group[:MAX_NAME].strip()) if isinstance(found, CharacterList) else []
    body = [
        box,
        html('<div class="row">{}{}</div>', file, button("Clear", _clear) if pasted else ""),
        html('<p class="understood" role="status">{}</p>', _summary(found, pasted, is_read)),
        _preview(found, coming, group),
    ]
    foot = previews.add_buttons(coming, _add, plural(len(coming), "character") if coming else "characters")

    def read() -> None:
        jobs.run(sheets.JOB, _reading(pasted, last), lambda _: sheets.redraw(app))

    return Sheet("Paste characters", body, foot, tall=True, then=None if is_read else read)


def _arrivals(app: App, found: CharacterList, group: str) -> list[Arrival]:
    return arrivals(found.characters, app.storage.characters.named, group)


def _summary(found: CharacterList | Refusal | None, pasted: str, is_read: bool) -> str:
    if not is_read:
        return "Reading…" * bool(pasted.strip())
    if not isinstance(found, CharacterList):
        return ""
    left_out = f", {len(found.left_out):,} left out" if found.left_out else ""
    return f"{plural(len(found.characters), 'character')} understood{left_out}."


def _preview(found: CharacterList | Refusal | None, coming: list[Arrival], group: str) -> Content:
    if found is None:
        return hint("A table has the names down the side and the abilities across the top. A score can be dice: 2d6+1.")
    if isinstance(found, Refusal):
        return errors.message("sheet-body", found)
    needs_a_group = group or any(not one.character.group for one in coming)
    ask = text_field("Group for those who have none", "group", group, "Such as Party") if needs_a_group else Html()
    # In parts of their own, so that the field keeps the focus while the lists around it change.
    parts = [previews.left_out(found.left_out), previews.differences(coming)], ask, previews.characters(coming)
    return [html("<div>{}</div>", part) for part in parts]


async def _load(app: App) -> None:
    files = page.find("#sheet input[type=file]").files
    if not files.length:
        return
    file = files.item(0)
    sheets.redraw(app)  # which empties the input, so that the same file can be chosen again
    check_size(file.size)
    content = text_of_file(await device.read_file(file))
    if not content.strip():
        raise Refusal(f"{quoted(file.name)} is empty.")
    if page.find("#sheet .load"):  # the sheet may have been closed meanwhile
        before = sheets.typed().get("list", "").strip()
        sheets.fill(app, sheets.typed() | {"list": f"{before}\n\n{content}" if before else content})


def _clear(app: App) -> None:
    sheets.fill(app, {})
    page.focus(page.find("#sheet textarea"))


def _add(app: App, replace: bool) -> None:
    fields, last = sheets.fields(), sheets.state(_Read)
    found = last.found if last.text == fields["list"] else None
    if not isinstance(found, CharacterList):
        found = finish(read_characters(fields["list"]))
    if not found.characters:
        raise Refusal("No character was understood." if fields["list"].strip() else "Paste or type some first.", "list")
    group = text(fields.get("group", ""), "group", "group")
    app.storage.refresh()
    changed = to_save(_arrivals(app, found, group), replace=replace)
    app.storage.characters.save_all(changed)
    sheets.forget_draft()
    sheets.back(app)
    if changed:
        backup.saved(app, plural(len(changed), "character"))
    else:
        notices.say("They were all saved already, so nothing has changed.")
