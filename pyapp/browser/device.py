"""What the device may or may not offer: sharing, the clipboard, files, a screen that stays on."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

_navigator = window.navigator
_wake_lock: Any = None
_last_download = ""


def can_share() -> bool:
    return hasattr(_navigator, "share")


async def share(link: str, text: str = "") -> bool:
    """False where there is no share sheet. Closing the sheet unused counts as done."""
    try:
        await _navigator.share(to_js({"title": "Tussle", "url": link} | ({"text": text} if text else {})))
    except AttributeError:
        return False
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


async def copy(text: str) -> bool:
    try:
        await _navigator.clipboard.writeText(text)
    except AttributeError, JsException:
        return False
    return True


def qr_code(link: str) -> str | None:
    """An SVG, or None if the link is too long for a code."""
    try:
        return str(window.tussle.qrSvg(link))
    except JsException:
        return None


async def read_file(file: Any) -> bytes:
    return bytes((await file.arrayBuffer()).to_bytes())


def download(name: str, media_type: str, text: str) -> None:
    global _last_download
    window.URL.revokeObjectURL(_last_download)  # not sooner: the browser may still be asking where to save it
    _last_download = window.URL.createObjectURL(window.Blob.new(to_js([text.encode()]), to_js({"type": media_type})))
    link = window.document.createElement("a")
    link.href, link.download = _last_download, name
    link.click()


def can_stay_awake() -> bool:
    return hasattr(_navigator, "wakeLock")


def is_staying_awake() -> bool:
    return bool(_wake_lock) and not _wake_lock.released


async def stay_awake(wanted: bool) -> bool:
    """Whether the device went along with it. The browser lets go whenever the page is hidden."""
    global _wake_lock
    if _wake_lock:
        _wake_lock.release()  # not awaited: Safari grants the next only inside the tap
    try:
        _wake_lock = await _navigator.wakeLock.request("screen") if wanted else None
    except AttributeError, JsException:
        return False
    return True
