"""A wiki page of twenty cards: what it downloads, and the memory of all the browser's processes. Linux only.

No driver is attached, since one adds about a megabyte to every frame. The page reads itself.
"""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from pyapp.formats.wiki.snippets import snippets
from tools.bench.rig import Rig, Rows, random_setup
from tools.chromium import QUIET, on_path

CARDS, ROLLED = 20, 8
PATIENCE = 300  # seconds
EMPTY_BOX = '<div style="height:320px"></div>'
FINISHED = "/other/finished.txt"

# What the page has for each card. The bare page has nothing but an empty box; a wiki has links.
type Kind = Literal["nothing", "links", "frames", "frames alone"]

# The wiki is on another site than the cards, so the reader's hand is a frame on theirs.
WIKI = """<!doctype html><meta charset="utf-8">{script}{cards}{hand}<script>
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
onload = async () => {{
  const cards = [...document.querySelectorAll("section")];
  for (const card of cards) {{ card.scrollIntoView(); await pause(300); }}
  for (const [index, card] of cards.slice(0, {rolled}).entries()) {{
    card.scrollIntoView();
    await pause(1000);
    await new Promise((landed) => {{
      onmessage = ({{ data }}) => data === "landed" && landed();
      document.getElementById("hand").contentWindow.postMessage(`Card+${{index}}&`, "*");
    }});
    await pause(1500);
  }}
  await pause(2000);
  fetch("{finished}");
}};
</script>"""

HAND = """<!doctype html><script>
onmessage = ({ data }) => {
  if (!String(data).startsWith("Card")) return;
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const card = frames.find(({ location }) => location.hash.includes(data)).document;
  card.getElementById("roll").click();
  const watch = setInterval(() => {
    if (!card.querySelector("[data-winner]")) return;
    clearInterval(watch);
    parent.postMessage("landed", "*");
  }, 50);
};
</script>"""


class Visit(NamedTuple):
    sent: list[tuple[str, int]]
    memory: float  # MB, two seconds after the last act
    peak: float


def _family(pid: int) -> Iterator[int]:
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from _family(int(child))


def _memory(pid: int) -> float:
    """Each process's share of the pages that are in use, less the program's own files."""
    try:
        rollups = "".join(Path(f"/proc/{one}/smaps_rollup").read_text() for one in _family(pid))
    except OSError:  # a process has just ended
        return _memory(pid)
    return sum(map(int, re.findall(r"Pss_(?:Anon|Shmem):\s+(\d+)", rollups))) * 1024 / 1e6


def _card(site: str, number: int, kind: Kind) -> str:
    texts = {"title": f"Card {number}", "win": "You cross.", "lose": "You swim."}
    written = snippets(site, random_setup(("oac", "contest")[number % 2], 2) | texts, "")
    link = f'<a href="{escape(written["link"].code)}">Roll it in Tussle</a>'
    return {"nothing": EMPTY_BOX, "links": link}.get(kind, written["html"].code)


def _wiki(site: str, kind: Kind, rolled: int) -> bytes:
    text = f"<p>{'An adventure. ' * 40}</p>"
    cards = "".join(f"{text}<section>{_card(site, number, kind)}</section>" for number in range(CARDS))
    hand = f'<iframe id="hand" src="{site}other/hand.html" hidden></iframe>' if rolled else ""
    script = f'<script src="{site}embed.js"></script>' if kind in ("links", "frames") else ""
    return WIKI.format(script=script, cards=cards, hand=hand, rolled=rolled, finished=FINISHED).encode()


def _visit(rig: Rig, kind: Kind, rolled: int = 0) -> Visit:
    host = rig.host
    host.files |= {"/other/wiki.html": _wiki(f"{host.url}/", kind, rolled), "/other/hand.html": HAND.encode()}
    host.files[FINISHED] = b""
    host.sent.clear()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--window-size=500,800", f"--user-data-dir={profile}", *QUIET]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        address = f"http://127.0.0.1:{host.server_port}/other/wiki.html"
        command = [on_path() or rig.chromium.executable_path, *flags, address]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
            try:
                readings, deadline = [0.0], time.monotonic() + PATIENCE
                while FINISHED not in dict(host.sent):
                    if time.monotonic() > deadline or browser.poll() is not None:
                        raise TimeoutError("The page of cards never finished.")
                    time.sleep(0.5)
                    readings.append(_memory(browser.pid))
            finally:
                browser.terminate()
    return Visit([one for one in host.sent if "/other/" not in one[0]], readings[-1], max(readings))


def page_of_cards(rig: Rig) -> Rows:
    bare, scrolled = _visit(rig, "nothing"), _visit(rig, "links")
    kilobytes, memory = sum(size for _, size in scrolled.sent) / 1e3, scrolled.memory - bare.memory
    yield (
        f"Scrolling past {CARDS} cards in a wiki: downloaded, and memory over the bare page",
        f"{kilobytes:.0f} kB, {memory:.0f} MB (at most {scrolled.peak - bare.memory:.0f})",
        "150 kB, 40 MB",
        kilobytes <= 150 and memory <= 40,
    )
    memory = _visit(rig, "frames").memory - bare.memory
    yield "The same with the HTML snippet and the script", f"{memory:.0f} MB", "40 MB", memory <= 40
    memory = _visit(rig, "frames alone").memory - bare.memory
    yield "The same without the script", f"{memory:.0f} MB", "100 MB", memory <= 100
    rolled = _visit(rig, "links", ROLLED)
    runtimes, memory = sum(path.endswith(".wasm") for path, _ in rolled.sent), rolled.memory - bare.memory
    megabytes = sum(size for _, size in rolled.sent) / 1e6
    yield (
        f"Scrolling past, then rolling in {ROLLED}",
        f"{runtimes} runtime ({megabytes:.1f} MB in all), {memory:.0f} MB (at most {rolled.peak - bare.memory:.0f})",
        "1 runtime, 300 MB",
        runtimes == 1 and memory <= 300,
    )
