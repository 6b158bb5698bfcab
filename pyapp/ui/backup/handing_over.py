"""Getting an exported file to the player: as a download, or through the share sheet where a download goes astray."""

from collections.abc import Callable
from typing import NamedTuple

from pyapp.browser import device
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import button, hint
from pyapp.ui.shell.sheets import Sheet


class File(NamedTuple):
    name: str
    media_type: str
    text: str
    other_way: str  # the advice if it does not arrive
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
        notices.say(f"Look for {file.name} in your downloads. If it is not there, {file.other_way}.", stays=True)
        if not place.is_inside_an_app:
            file.arrived()


async def _share_at_once(app: App, file: File) -> None:
    if not await _share(file):  # a long export outlasts the tap that allowed the share sheet
        sheets.show(app, _ready, file)


def _ready(app: App, file: File) -> Sheet:
    advice = hint(f"{file.name} is ready. Choose Save to Files, or send it to yourself.")
    return Sheet("Save the file", advice, button("Share the file", _share_on_tap, look="primary"))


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
        notices.say(f"Shared {file.name}.")
        file.arrived()
    elif outcome == "closed":
        notices.say("The file was not saved. Export again and choose Save to Files.", stays=True)
    return outcome != "refused"


def _say_not_saved(file: File) -> None:
    notices.say(f"A file cannot be saved from here: {file.other_way}.", error=True)
