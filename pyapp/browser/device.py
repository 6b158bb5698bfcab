"""What the device may or may not offer: sharing, the clipboard, files, a screen that stays on."""

from functools import cache
from typing import Any, Literal

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from pyapp.browser.promises import call
from pyapp.browser.surroundings import Surroundings

_navigator = window.navigator
_wake_lock: Any = None
_last_download = ""


@cache
def surroundings() -> Surroundings:
    return Surroundings(
        _navigator.userAgent,
        _navigator.maxTouchPoints,
        standalone=bool(getattr(_navigator, "standalone", False)),
        in_telegram=hasattr(window, "TelegramWebviewProxy") or hasattr(window, "TelegramWebview"),
    )


def can_share() -> bool:
    return hasattr(_navigator, "share")


async def share(link: str, text: str = "") -> bool:
    """False where there is no share sheet. Closing the sheet unused counts as done."""
    try:
        await call(_navigator, "share", to_js({"title": "Tussle", "url": link} | ({"text": text} if text else {})))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


def _as_shared(name: str, media_type: str, text: str) -> Any:
    return to_js({"files": [window.File.new(to_js([text.encode()]), name, to_js({"type": media_type}))]})


def can_share_files() -> bool:
    return hasattr(_navigator, "canShare") and bool(_navigator.canShare(_as_shared("any.txt", "text/plain", "")))


async def share_file(name: str, media_type: str, text: str) -> Literal["shared", "closed", "refused"]:
    try:
        await call(_navigator, "share", _as_shared(name, media_type, text))
    except JsException as error:
        return "closed" if error.name == "AbortError" else "refused"
    return "shared"


async def copy(text: str) -> bool:
    try:
        await call(_navigator.clipboard, "writeText", text)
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
    return bytes((await call(file, "arrayBuffer")).to_bytes())


async def fetch_text(address: str) -> str:
    """Empty if it cannot be had."""
    try:
        response = await call(window, "fetch", address)
        return str(await call(response, "text")) if response.ok else ""
    except JsException:
        return ""


def download(name: str, media_type: str, text: str) -> None:
    global _last_download
    window.URL.revokeObjectURL(_last_download)  # not sooner: the browser may still be asking where to save it
    _last_download = window.URL.createObjectURL(window.Blob.new(to_js([text.encode()]), to_js({"type": media_type})))
    link = window.document.createElement("a")
    link.href, link.download = _last_download, name
    link.click()


def can_vibrate() -> bool:
    """A laptop's Chrome has the function too."""
    return hasattr(_navigator, "vibrate") and bool(window.matchMedia("(pointer: coarse)").matches)


def can_stay_awake() -> bool:
    return hasattr(_navigator, "wakeLock") and not surroundings().has_idle_wake_lock


def is_staying_awake() -> bool:
    return bool(_wake_lock) and not _wake_lock.released


async def stay_awake(wanted: bool) -> bool:
    """Whether the device went along with it. The browser lets go whenever the page is hidden."""
    global _wake_lock
    if _wake_lock:
        _wake_lock.release()  # not awaited: Safari grants the next only inside the tap
    try:
        _wake_lock = await call(_navigator.wakeLock, "request", "screen") if wanted else None
    except AttributeError, JsException:
        return False
    return True
