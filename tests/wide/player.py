"""What a player does and sees, in whichever page or frame the driver is in."""

import time
from contextlib import contextmanager

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 40
DOUBLE_TAP = 0.42


class Player:
    def __init__(self, driver):
        self.driver = driver
        self._tapped_at = 0

    def until(self, holds, what):
        return WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: holds(), f"Waited in vain for {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def hook(self, name):
        return self.find(f'[data-testid="{name}"]')

    def text(self, selector):
        return self.find(selector).get_property("textContent")

    def tap(self, selector):
        """Scrolls first, since a driver would click in mid-scroll, and waits so as not to be half of a double tap."""
        target = self.find(selector)
        time.sleep(max(0, self._tapped_at + DOUBLE_TAP - time.monotonic()))
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest', behavior: 'instant'})", target)
        target.click()
        self._tapped_at = time.monotonic()

    def open(self, address):
        self.driver.get(address)
        self.wait_for_python()

    def state(self):
        return self.driver.execute_script("return document.documentElement.dataset.state")

    def wait_for_python(self):
        self.until(lambda: self.state() in ("ready", "failed"), "Python")
        assert self.state() == "ready", self.text("#failure-text")

    def follow(self, fragment):
        """Changes the link of the open app, which takes the set-up out of the address once it is read."""
        self.driver.execute_script("location.hash = arguments[0]", fragment)
        self.until(lambda: not self.driver.execute_script("return location.hash"), "the link to be read")

    def type(self, name, text):
        self.tap(f'[data-testid="{name}"]')  # WebKit gives a cross-site frame the focus only on a tap
        self.hook(name).send_keys(text)

    def value(self, name):
        return self.hook(name).get_property("value")

    def roll(self):
        """The winner's seat, or "none"."""
        before = int(self.hook("verdict").get_dom_attribute("data-roll") or 0)
        self.tap("#roll")
        return self.find(f'#verdict[data-roll="{before + 1}"]').get_dom_attribute("data-winner")

    def faces(self, seat):
        return [int(die.get_dom_attribute("data-face")) for die in self.all(f'[data-testid=die][data-seat="{seat}"]')]

    def contests_kept(self):
        return int(self.hook("history").get_dom_attribute("data-count"))

    def roll_a_contest(self, first, second):
        """Rolls 2d6 for these two scores, and checks the verdict against the faces."""
        winner, dice = self.roll(), (self.faces(1), self.faces(2))
        assert [len(pair) for pair in dice] == [2, 2]
        lead = first + sum(dice[0]) - second - sum(dice[1])
        assert winner == ("1" if lead > 0 else "2" if lead < 0 else "none")
        return winner

    @contextmanager
    def inside(self, frame):
        self.driver.execute_script("arguments[0].scrollIntoView({behavior: 'instant'})", frame)
        self.driver.switch_to.frame(frame)
        try:
            self.find("html[data-seats]")
            yield
        finally:
            self.driver.switch_to.default_content()

    def height(self):
        """From inside a frame, once there is nothing to scroll and no room to spare."""
        fitted = """
            const {scrollWidth, scrollHeight} = document.documentElement;
            const spare = innerHeight - document.body.getBoundingClientRect().bottom;
            return scrollWidth <= innerWidth && scrollHeight <= innerHeight && spare < 2 && innerHeight;
        """
        return self.until(lambda: self.driver.execute_script(fitted), "the frame to fit its contents")

    def copy_embeds(self, texts, *wikis):
        """By wiki: the snippet and the admin's script, from the Embed sheet."""
        self.tap('[data-action="share"]')
        self.tap("#sheet .to-copy + .choice")
        for name, text in texts.items():
            self.find(f'#sheet [name="{name}"]').send_keys(text)
        with self.inside(self.find("#card-preview")):
            self.until(lambda: self.text("#encounter-title") == texts["title"], "the preview")
            assert self.state() == "idle"
        return self.copy_snippets(*wikis)

    def copy_snippets(self, *wikis):
        copied = {}
        for wiki in wikis:
            self.tap(f'#sheet [aria-pressed][data-with*="{wiki}"]')
            self.find(f'#sheet [aria-pressed="true"][data-with*="{wiki}"]')
            copied[wiki] = [self.find(box).get_property("value") for box in ("#snippet", "#admin-line")]
        return copied
