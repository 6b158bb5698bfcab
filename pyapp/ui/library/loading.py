"""A file into the paste box."""

from pyapp.browser import device, libraries, page
from pyapp.core.work import Work
from pyapp.formats.pasting import check_size, files
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted
from pyapp.ui.library.draft import Draft
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded


async def load(app: App) -> None:
    chosen, draft = page.find("#sheet input[type=file]").files, sheets.state(Draft)
    if not chosen.length:
        return
    file = chosen.item(0)
    sheets.redraw(app)  # which empties the input, so that the same file can be chosen again
    check_size(file.size)
    content = await device.read_file(file)

    def decoding() -> Work[str]:
        try:
            yield from libraries.importing("chardet")
            yield from files.warming_up()
            yield
            return files.text_of_file(content)
        finally:
            notices.dismiss()

    def done(text: str) -> None:
        if not text.strip():
            raise Refusal(_("{file} is empty.", file=quoted(file.name)))
        if draft.is_open and page.find("#sheet .load"):
            before = sheets.typed().get("list", "").strip()
            draft.take(f"{before}\n\n{text}" if before else text)
            sheets.redraw(app)

    def failed() -> None:
        notices.dismiss()
        raise Refusal(
            _(
                "The part of Tussle that opens files could not be downloaded. "
                "Check the connection and load the file again, or copy its text and paste it."
            )
        )

    notices.say(_("Opening {file}…", file=quoted(file.name)), stays=True)
    libraries.fetch("chardet", guarded(lambda: jobs.run("a file of characters", decoding(), done)), guarded(failed))
