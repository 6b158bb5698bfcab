"""Encounter cards in a host page."""

from tests.e2e.player import Player

TROLL = "embed=1&name2=Troll&stat2=Muscle&score2=17"
TEXTS = "title=The+bridge&win=You+cross.&lose=You+swim."
# As a browser does to another site's frames when third-party cookies are off.
BLOCK_STORAGE = """
delete Navigator.prototype.serviceWorker;
for (const name of parent === self ? [] : ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def frame(host, link, attributes='width="300" height="320"'):
    return f'<iframe src="{host.url}#{link}" {attributes} style="display:block;border:0"></iframe>'


def framed(page, number=0):
    """Once the card has drawn itself."""
    card = Player(page.locator("iframe").nth(number).element_handle().content_frame())
    card.find("html[data-seats]").wait_for(state="attached")
    return card


def is_in_view(part):
    """Wholly inside the frame, and neither covered nor scrolled away."""
    return part.evaluate("""(part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
    }""")


def height(card):
    return card.frame.evaluate("Math.max(document.body.offsetHeight, document.body.scrollHeight)")


def pythons_fetched(host):
    return sum(path.endswith(".wasm") for path in host.sent)
