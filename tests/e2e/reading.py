"""What a player can read on the page: words that are cut off, and words that are still English."""

import re

# Each piece of text that is drawn, and whether a box around it hides some of it or it runs out of its control.
_CUT = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const cut = [];
  for (let node; (node = walker.nextNode()); ) {
    const holder = node.parentElement;
    if (!/\\p{Script=Latin}{2}/u.test(node.data) || holder.closest("textarea, option, .unseen")) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    const scrolls = { x: false, y: false };
    const around = (box) => (getComputedStyle(box).position === "absolute" ? box.offsetParent : box.parentElement);
    for (let box = holder; box && box !== document.documentElement; box = around(box)) {
      const style = getComputedStyle(box);
      if (style.clipPath !== "none") break; // only for a screen reader
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const slack = parseFloat(getComputedStyle(holder).fontSize) / 3; // a line's box is taller than its letters
      scrolls.x ||= style.overflowX === "auto" && box.id !== "sheet-body";
      scrolls.y ||= style.overflowY === "auto" || box.matches("body");
      const holds = (overflow) => overflow !== "visible" || box.matches("button, body, .seat");
      const isOutX = !scrolls.x && holds(style.overflowX) && (text.left < left - 1 || text.right > right + 1);
      const isOutY = !scrolls.y && holds(style.overflowY) && (text.top < top - slack || text.bottom > bottom + slack);
      if (isOutX || isOutY) {
        cut.push(`${box.id || box.className || box.tagName}: ${node.data.trim()}`);
        break;
      }
    }
  }
  return cut;
}"""

# All that is shown or spoken, but for what is in a field.
_WORDS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const said = [document.title];
  for (const element of scope.querySelectorAll(":not(script, textarea, noscript, code)")) {
    if (!element.checkVisibility() && !element.matches("option")) continue;
    if (!element.closest("[lang]:not(html)")) said.push(...[...element.childNodes].map((node) => node.data ?? ""));
    said.push(...["aria-label", "placeholder", "title", "data-blank"].map((name) => element.getAttribute(name) ?? ""));
    for (const part of ["::before", "::after"]) said.push(getComputedStyle(element, part).content.match(/".*"/) ?? "");
  }
  return said.join(" ");
}"""
_DICE_AND_FINGERPRINTS = re.compile(r"(\w{4}-){3}\w{4}|\b\d*d(\d+|F)\S*|\b(kh|kl|dh|dl|cs|ro)\b")


def cut_off(player):
    return player.frame.evaluate(_CUT)


def plain_words(player):
    return set(re.findall(r"\b[A-Za-z]{2,}\b", _DICE_AND_FINGERPRINTS.sub("", player.frame.evaluate(_WORDS))))
