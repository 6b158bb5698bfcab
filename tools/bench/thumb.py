"""A GM's thumb on a phone: it uses visible controls alone, and counts taps, keystrokes and scrolls."""

import re
from collections import Counter

from playwright.sync_api import Locator, Page, ViewportSize, expect

SCREEN: ViewportSize = {"width": 390, "height": 664}
TAPS_TO_PASTE = 2  # a long press, and Paste
BETWEEN_TAPS_MS = 420  # any sooner could be taken for a double tap

# Its middle, and a little inside its top and bottom edges, can all be touched.
_IN_REACH = """(control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const isOnTop = (y) => control.contains(document.elementFromPoint(left + width / 2, top + y));
  return [6, height / 2, height - 6].every(isOnTop);
}"""
_ALL_IN_VIEW = "[seats, document.documentElement].every((box) => box.scrollHeight <= box.clientHeight + 1)"


class Thumb:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.counts: Counter[str] = Counter()

    def touch(self, control: Locator) -> None:
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        self.counts["scrolls"] += not control.evaluate(_IN_REACH)
        self.counts["taps"] += 1
        control.click()

    def tap(self, *names: str) -> None:
        for name in names:
            sheet = self.page.get_by_role("dialog")
            scope = sheet if sheet.is_visible() else self.page.locator("body")
            # A recent cast has names in it too, and comes before them.
            self.touch(scope.get_by_role("button", name=name).last)

    def type(self, keys: str) -> None:
        self.counts["keystrokes"] += len(keys)
        self.page.keyboard.type(keys)

    def roll(self, *seats: str) -> None:
        """`seats` are what the cards must show, so that a short cut to the wrong contest cannot count."""
        cards = """(cards) => cards.map((card) =>
          [".name", ".ability bdi", "[data-score]"].map((part) => card.querySelector(part))
            .map((part) => part.value ?? part.textContent).join(" "))"""
        if seats and (shown := self.page.locator(".seat").evaluate_all(cards)) != list(seats):
            raise AssertionError(f"The table has {shown}, not {seats}.")
        verdict = self.page.get_by_test_id("verdict")
        rolls = int(verdict.get_attribute("data-roll") or 0)
        self.touch(self.page.get_by_test_id("roll"))
        expect(verdict).to_have_attribute("data-roll", str(rolls + 1))
        self.counts["rolls"] += 1
        self.counts["scrolls"] += not self.page.evaluate(_ALL_IN_VIEW)

    def type_over(self, keys: str) -> None:
        self.page.keyboard.press("ControlOrMeta+a")
        self.type(keys)

    def roll_until_one_is_last(self) -> None:
        """A shared last place would shorten the scene, so such a roll is made again and not counted."""
        counts = self.counts.copy()
        self.roll()
        while not self.page.get_by_role("button", name="Drop the last:").is_visible():
            self.counts = counts.copy()
            self.roll()

    def paste_characters(self, text: str) -> None:
        self.tap("Who")
        self.counts["taps"] += TAPS_TO_PASTE
        self.page.keyboard.insert_text(text)
        self.touch(self.page.get_by_role("dialog").get_by_role("button", name=re.compile("^Add")))
        self.tap("Close")

    def pick(self, *names: str) -> None:
        """Opens Who, and taps the buttons whose names start so."""
        self.tap("Who")
        for name in names:
            self.touch(self.page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}")).last)

    def take_counts(self) -> Counter[str]:
        counts, self.counts = self.counts, Counter()
        return counts
