"""The slowest gifts, backups and stored data that fuzzing found: the longest that each leaves the page deaf."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from tempfile import NamedTemporaryFile
from time import time

from playwright.sync_api import BrowserContext, Page

from tools.bench.history import OPEN_BACKUP, OPEN_HISTORY, PRESS
from tools.bench.rig import Rig, Rows

TARGET_MS = 50
CONTEST = "v=2&rule=oac&tie=reroll&name1=Ayla&score1=18&name2=Troll&score2=10&dice1=10&dice2=6&won=1"
DICE = "1d73+8+{d4,d6}kh1+2d8ro<=2+d6!+1d54+3+1d75+d6!+1d96+d6!+2d8ro<=2"

type Steps = list[tuple[str, str]]  # what to do on the page, and what it says once that is done
type Case = Callable[[Page], float]  # it returns the longest block

CLEAR_AND_RESTORE: Steps = [
    (OPEN_HISTORY, "contest"),
    ("press('Clear all')", "Deleted"),
    ("press('Recently')", "Restore"),
    ("press('Restore')", "Restored"),
]


def _contests(count: int, value: str = CONTEST) -> dict[str, str]:
    return {f"c:{number:016x}": value for number in range(count)}


def _amendments(count: int) -> dict[str, str]:
    return _contests(1) | {f"c:{0:016x}.{number:016x}": CONTEST for number in range(count)}


def _named(kind: str, count: int, fields: Callable[[int], Mapping[str, str]]) -> dict[str, str]:
    return {f"{kind}:{n:016x}": json.dumps({"v": "2", **fields(n)}, ensure_ascii=False) for n in range(count)}


def _character(number: int, score: int = 1) -> dict[str, str]:
    return {"name": f"Bo {number}", "stat1": "Wits", "score1": str(score)}


def _heavy_character(number: int) -> dict[str, str]:
    """Every ability is slow to compare, and every score slow to read."""
    scores = {f"score{row}": f"{DICE}+{number * 9 + row}" for row in range(1, 101)}
    return {"name": f"Bo {number}"} | {f"stat{row}": f"{'é' * 50}{row}" for row in range(1, 101)} | scores


def _namesake(number: int) -> dict[str, str]:
    return {"name": "Gate", "link": f"score1={number}"}


def _longest_block(page: Page, steps: Steps) -> float:
    script = "until(() => {{ {} }}, () => says('#sheet', /{words}/) || says('#notice', /{words}/))"
    return max(float(page.evaluate(script.format(act, words=words))[1]) for act, words in steps)


def _gift(page: Page, kind: str, values: dict[str, str], steps: Steps) -> float:
    groups = ",".join(f"[{','.join(values.values()) if kind == one else ''}]" for one in ("character", "saved", "rule"))
    link = urlsafe_b64encode(zlib.compress(f"[{groups}]".encode(), 9)).decode().rstrip("=")
    (_, opened), *rest = steps
    return _longest_block(page, [(f"location.hash = 'give={link}'", opened), *rest])


def _backup(page: Page, values: Mapping[str, object], steps: Steps) -> float:
    page.evaluate(OPEN_BACKUP)
    with NamedTemporaryFile("w", encoding="utf-8", suffix=".json") as file:
        json.dump({"app": "tussle", "version": 2, "contests": values}, file, ensure_ascii=False)
        file.flush()
        page.evaluate("window.importing = until(() => {}, () => says('#sheet', /Added|Left out|Different|limit/)); 0")
        page.set_input_files("#backup-file", file.name)
        return max(float(page.evaluate("importing")[1]), _longest_block(page, steps) if steps else 0)


def _rows() -> Iterator[tuple[str, Mapping[str, str], Case]]:
    """What is measured, what storage holds beforehand, and what is done."""
    adding = [("", "Add \\d"), ("press('Add')", "Saved \\d")]
    for what, kind, values, steps in (
        (
            "3,200 saved contests of one name",
            "saved",
            _named("saved", 3200, lambda n: _namesake(n % 99)),
            [("", "limit")],
        ),
        ("1,000 saved contests of one name", "saved", _named("saved", 1000, _namesake), adding),
        ("1,000 characters", "character", _named("character", 1000, _character), adding),
        ("5 characters with 100 long notations", "character", _named("character", 5, _heavy_character), adding),
    ):
        yield f"A gift of {what}", {}, partial(_gift, kind=kind, values=values, steps=steps)

    taking_all = [("press('Take all')", "Undo")]
    backups: list[tuple[str, dict[str, str], Mapping[str, object], Steps]] = [
        ("20 MB of contests", {}, _contests(170_000), []),
        ("one value of 20 MB", {}, _contests(1, CONTEST.replace("Ayla", "%41" * 6_600_000)), []),
        ("300 contests with 16,000 escapes", {}, _contests(300, CONTEST.replace("Ayla", "%41" * 16_000)), []),
        ("10,000 amendments of one contest", {}, _amendments(10_000), []),
        ("10,000 characters", {}, _named("character", 10_000, _character), []),
        ("5,000 house rules", {}, _named("rule", 5000, lambda n: {"house": f"Bones {n}", "throw": DICE}), []),
        ("5,000 saved contests of one name", {}, _named("saved", 5000, _namesake), []),
        (
            "3,000 conflicts, and taking all",
            _named("character", 3000, _character),
            _named("character", 3000, partial(_character, score=2)),
            taking_all,
        ),
    ]
    for what, stored, file, steps in backups:
        yield f"A backup with {what}", stored, partial(_backup, values=file, steps=steps)

    deletion = f"deleted:{int(time() * 1000):011x}00000.0000.1"
    bomb = b64encode(zlib.compress(b'{"c:0000000000000001":"' + b"x" * 300_000_000 + b'"}')).decode()
    restoring = [(OPEN_HISTORY, "contest"), ("press('Recently')", "Restore"), ("press('Restore')", "damaged")]
    for what, stored, steps in (
        ("A deletion that unpacks to 300 MB: restoring", {deletion: bomb}, restoring),
        ("30,000 contests: clearing and restoring", _contests(30_000), CLEAR_AND_RESTORE),
        ("10,000 amendments of one contest: clearing and restoring", _amendments(10_000), CLEAR_AND_RESTORE),
        ("One value of 4 MB: clearing and restoring", _contests(1, "x" * 4_000_000), CLEAR_AND_RESTORE),
        ("30,000 contests: exporting", _contests(30_000), [(OPEN_BACKUP, "Export"), ("press('Export')", "downloads")]),
        (
            "10,000 characters: loading and listing",
            _named("character", 10_000, _character),
            [("tap('[data-action=menu]'); press('Characters')", "Bo 0")],
        ),
    ):
        yield what, stored, partial(_longest_block, steps=steps)


@contextmanager
def _holding(rig: Rig, profile: BrowserContext, values: Mapping[str, str]) -> Iterator[tuple[Page, float]]:
    """A page that has started with these in storage, and the longest block in the two seconds after that."""
    with rig.started(profile) as page:
        stored = json.dumps({f"tussle:{key}": value for key, value in values.items()})
        page.evaluate("(json) => { localStorage.clear(); Object.assign(localStorage, JSON.parse(json)); }", stored)
        page.reload()
        settling = "ready.then((at) => pause(0).then(() => until(() => {}, () => performance.now() > at + 2000)))"
        blocked = float(page.evaluate(settling)[1])
        page.evaluate(PRESS)
        yield page, blocked


def worst_data(rig: Rig) -> Rows:
    with rig.profile() as profile:
        for what, stored, case in _rows():
            with _holding(rig, profile, stored) as (page, at_the_start):
                blocked = max(at_the_start, case(page))
            yield what, f"input blocked {blocked:,.0f} ms", f"{TARGET_MS} ms", blocked <= TARGET_MS
