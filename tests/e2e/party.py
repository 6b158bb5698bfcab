"""Saved characters for the browser tests, and ways to see who is seated."""

import json

from tests.formats.pasting.pasted import read
from tests.shortcuts import MemoryStore, storage

PARTY = """Party
Ayla: Muscle 14, Stealth 7, Sword 2d6+1, Fighting d8
Éowyn: Muscle 12, Stealth 5

Guards
Sentry: Muscle 11, Perception 6
Watchdog: Muscle 9, Perception 12

Monsters
Goblin: Muscle 8, Perception 4
"""


def with_characters(text=PARTY):
    """A script for `visit(before=...)`. It stores them once, so that a reload brings back nothing deleted."""
    store = MemoryStore()
    storage(store).characters.save_all(read(text).characters)
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(store.everything())})"


def seated(player):
    """Such as ["Ayla Muscle 14", "Goblin"]."""
    values = """(cards) => cards.map((card) => [
      card.querySelector(".name").value,
      ...[".ability bdi", ".notation bdi"].map((part) => card.querySelector(part).textContent),
      card.querySelector("[data-score]").value,
    ])"""
    return [" ".join(filter(None, seat)) for seat in player.find(".seat").evaluate_all(values)]


def tap(player, *names):
    """By the whole name, since a recent cast or a group's tools may hold it too."""
    for name in names:
        player.press(player.button(name, exact=True))
