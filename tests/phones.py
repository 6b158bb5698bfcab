"""What phones say of themselves, and stand-ins for what only a phone has."""

_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) {}"
_ANDROID = "Mozilla/5.0 (Linux; Android {}) AppleWebKit/537.36 (KHTML, like Gecko) {}Chrome/141.0 Mobile Safari/537.36"


def iphone(system="18_7", rest="Version/26.2 Mobile/15E148 Safari/604.1"):
    return _IPHONE.format(system, rest)


def mac(version="26.2"):
    """An iPad says the same."""
    return (
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
        f"Version/{version} Safari/605.1.15"
    )


ANDROID = _ANDROID.format("10; K", "")
ANDROID_CHAT = _ANDROID.format("14; Pixel 8; wv", "Version/4.0 ")
IPHONE_CHAT = iphone("18_1", "Mobile/15E148")

HOME_SCREEN = "navigator.standalone = true;"

# As on iOS: the page keeps its size, and only the visual viewport tells.
KEYBOARD = """window.showOnly = (view) => {
  for (const [name, value] of Object.entries(view)) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("height" in view ? "resize" : "scroll"));
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
};"""
