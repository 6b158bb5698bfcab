"""A sealed roll, step by step, between a GM and a player who throws for every seat."""

from urllib.parse import urlencode

from playwright.sync_api import Page

from tools.bench.library import PRESS
from tools.bench.rig import Rig, Rows, random_setup

FOLLOW = """([link, words]) => until(() => void (location.hash = link), () => says("main", new RegExp(words)))"""
THROW = """() => until(() => tap("#roll"), () => !says("#hint", /Rolling/))"""
PASTE = """(chat) => until(() => { type("chat", chat); tap("#sheet .primary"); }, () => says("#hint", /Everyone/))"""


def _link(page: Page) -> str:
    return page.get_by_test_id("link").input_value().partition("#")[2]


def sealed_roll(rig: Rig) -> Rows:
    for rule, seats in (("oac", 2), ("yze", 12)):
        setup = random_setup(rule, seats) | {f"name{seat}": f"Hero {seat}." for seat in range(1, seats + 1)}
        blocked: dict[str, float] = {}
        with rig.profile() as gms, rig.profile() as players:
            gm, player = rig.started(gms, f"/#{urlencode(setup | {'v': '1'})}"), rig.started(players)
            blocked["sharing"] = gm.evaluate(
                PRESS.replace("button.textContent", "`${button.ariaLabel}`"), "this set-up"
            )
            for seat in range(2, seats):
                gm.evaluate(PRESS, f"Hero {seat}.")
            blocked["asking"] = gm.evaluate(PRESS, "Ask players")
            blocked["opening"] = player.evaluate(FOLLOW, [_link(gm), "your roll|asks you"])[1]
            replies: list[str] = []
            for seat in range(1, seats):
                if replies:
                    player.evaluate(PRESS, "Close")
                    player.evaluate(PRESS, "Sealed roll")
                if seats > 2:
                    player.evaluate(PRESS, f"Hero {seat}.")
                blocked["throwing"] = player.evaluate(THROW)[1]
                replies.append(f"{rig.host.url}/#{_link(player)}")
            gm.evaluate(PRESS, "Paste replies")
            blocked["pasting"] = gm.evaluate(PASTE, "\n".join(replies))[1]
            blocked["rolling"] = gm.evaluate(THROW)[1]
            gm.evaluate(PRESS, "Send the result")
            blocked["checking"] = player.evaluate(FOLLOW, [_link(gm), "seal holds"])[1]
        measured = ", ".join(f"{step} {taken:.0f}" for step, taken in blocked.items())
        what = f"Input blocked by a first sealed roll: `{rule}`, {seats} seats"
        yield what, f"{measured} ms", "50 ms", max(blocked.values()) <= 50
