"""Getting an exported file to the player: as a download, or through the share sheet where a download goes astray."""

from collections.abc import Callable
from typing import NamedTuple

from pyapp.browser import device
from pyapp.locales import _
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import button, hint
from pyapp.ui.shell.sheets import Sheet


class Advice(NamedTuple):
    """Another way to get what is in a file, as whole sentences."""

    if_missing: str  # from the downloads
    if_impossible: str  # where no file can be saved


class File(NamedTuple):
    name: str
    media_type: str
    text: str
    advice: Advice
    arrived: Callable[[], object] = lambda: None  # called when there is good reason to think so


def hand_over(app: App, file: File) -> None:
    place = device.surroundings()
    if place.is_ios and (place.standalone or place.is_inside_an_app) and device.can_share_files():
        guarded(_share_at_once)(app, file)
    elif place.is_ios_home_screen:  # a download would cover the app, with no way back (WebKit bug 236943)
        _say_not_saved(file)
    else:
        device.download(file.name, file.media_type, file.text)
        # A page is never told whether its download arrived, and browsers inside other apps often drop it.
        where = _("Look for {file} in your downloads.", file=file.name)
        notices.say(f"{where} {file.advice.if_missing}", stays=True)
        if not place.is_inside_an_app:
            file.arrived()


async def _share_at_once(app: App, file: File) -> None:
    if not await _share(file):  # a long export outlasts the tap that allowed the share sheet
        sheets.show(app, _ready, file)


def _ready(app: App, file: File) -> Sheet:
    # Translators: Save to Files is in the share sheet of an iPhone. Use Apple’s words for it.
    advice = hint(_("{file} is ready. Choose Save to Files, or send it to yourself.", file=file.name))
    return Sheet(_("Save the file"), advice, button(_("Share the file"), _share_on_tap, look="primary"))


async def _share_on_tap(app: App) -> None:
    file = sheets.state(File)
    sheets.back(app)
    if not await _share(file):
        _say_not_saved(file)


async def _share(file: File) -> bool:
    """False if the share sheet did not open."""
    notices.dismiss()
    outcome = await device.share_file(file.name, file.media_type, file.text)
    if outcome == "shared":
        notices.say(_("Shared {file}.", file=file.name))
        file.arrived()
    elif outcome == "closed":
        notices.say(_("The file was not saved. Export again and choose Save to Files."), stays=True)
    return outcome != "refused"


def _say_not_saved(file: File) -> None:
    notices.say(file.advice.if_impossible, error=True)
