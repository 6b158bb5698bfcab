"""The document: finding, drawing and listening."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pyscript
from pyscript import document as document
from pyscript import window as window
from pyscript.ffi import create_proxy, to_js

type Element = Any  # a DOM node; a missing one is falsy
type Event = Any
type Listener = Callable[[Event], object]

# PyScript's own decorator, with a type. It binds only what exists now, so give it containers.
when: Callable[..., Callable[[Listener], Listener]] = pyscript.when

_script = window.tussle  # static/js/boot.js
embedded: bool = _script.embedded


def by_id(id: str) -> Element:
    return document.getElementById(id)


def find(selector: str) -> Element:
    return document.querySelector(selector)


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def focused() -> Element:
    return document.activeElement


def draw(parts: Mapping[str, str], *, anew: bool = False) -> None:
    """Markup by element id. Only what differs changes, unless `anew`, which also restarts animations."""
    _script.draw(json.dumps(parts), anew)


def redraw(id: str, markup: str) -> None:
    """As `draw`, and also puts back any field that has been typed in since."""
    _script.redraw(by_id(id), markup)


def pick_up_dice(seats: Sequence[int]) -> None:
    _script.pickUp(json.dumps(seats))


def throw_dice(seats: Sequence[int], milliseconds: int) -> None:
    """Those that are drawn on these cards cross the felt, and come to rest where they were drawn."""
    _script.throwDice(json.dumps(seats), milliseconds)


def stop_dice() -> None:
    _script.stopDice()


def read_fields(form_id: str) -> dict[str, str]:
    fields: dict[str, str] = json.loads(_script.readForm(form_id))
    return fields


def mark(attributes: Mapping[str, Mapping[str, str | int | None]]) -> None:
    """Attributes by element id. None takes one off."""
    _script.mark(json.dumps(attributes))


def lock(selector: str) -> None:
    """These controls are disabled, and any that were locked before are not."""
    for control in find_all(f"[data-locked]:not({selector})"):
        control.removeAttribute("data-locked")
        control.disabled = False
    for control in find_all(f"{selector}:enabled"):
        control.setAttribute("data-locked", "")
        control.disabled = True


def show_fields(fields: Mapping[str, str]) -> None:
    """There is a card for each seat up to the highest named, and its inputs get these values."""
    _script.showFields(json.dumps(fields))


def take_over(
    on_link: Callable[[str], None],
    on_return: Callable[[str], None],
    on_other_tab: Callable[[str], None],
    remember: Callable[[], str],
) -> str:
    """From now on the table is Python's. Returns it as it stands, as JSON; static/js/memory.js has the form."""
    return str(_script.takeOver(*map(create_proxy, (on_link, on_return, on_other_tab, remember))))


def remember_soon() -> None:
    _script.rememberSoon()


def add_history_step(left_behind: str) -> None:
    _script.addStep(left_behind)


def set_sheet_depth(depth: int) -> None:
    _script.setSheetDepth(depth)


def reveal(element: Element, scroller: Element) -> None:
    """Scroll `scroller` alone. scrollIntoView would move an embed's host page too."""
    inner, outer = element.getBoundingClientRect(), scroller.getBoundingClientRect()
    scroller.scrollTop += min(inner.top - outer.top, max(inner.bottom - outer.bottom, 0))


def focus(element: Element) -> None:
    """Without scrolling an embed's host page."""
    element.focus(to_js({"preventScroll": embedded}))


def apply_theme(picked: str | None = None) -> None:
    """The stored theme, or one just picked, which wins even over the link's."""
    _script.applyLook(picked)


def language() -> str:
    return str(document.documentElement.lang)


def fetch_language(setting: str, done: Callable[[], object], failed: Callable[[], object]) -> None:
    """`setting` may be "auto"."""
    _script.fetchLanguage(setting, create_proxy(done), create_proxy(failed))


def restart_in(setting: str) -> None:
    _script.restartIn(setting)


def matches(media_query: str) -> bool:
    return bool(window.matchMedia(media_query).matches)


def site_address() -> str:
    return str(window.URL.new(".", window.location.href).href)


def is_ready_offline() -> bool:
    return bool(document.documentElement.getAttribute("data-offline") == "ready")


def announce_ready() -> None:
    _script.ready()


def restart() -> None:
    """Into the version that has arrived."""
    _script.update()


def log_error(text: str) -> None:
    window.console.error(text)
