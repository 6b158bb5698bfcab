"""What every view must pass: axe-core, targets large enough for a thumb, and no sideways scroll."""

from pathlib import Path

AXE = (Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js").read_text()
LONG_NAME = "W" * 60

_VIOLATIONS = "async () => (await axe.run()).violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])"
# With five cards on a small screen, all on a card's second line is only as tall as a die.
_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary, textarea")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .map((control) => (["checkbox", "radio"].includes(control.type) ? control.closest("label") : control))
  .filter((control) => control.offsetWidth < 44
    || control.offsetHeight < (control.closest(".seat :is(.boxes, .chance, .change-dice)") ? 28 : 44))
  .map((control) => control.outerHTML)"""


def faults_in_view(player, *, axe=True):
    """Empty when all is well. Leave out `axe`, which is slow, where only the size differs from a view that had it."""
    faults = player.frame.evaluate(_SMALL_TARGETS)
    if player.scrolls_sideways():
        faults.append("scrolls sideways")
    if axe:
        player.frame.evaluate(f"window.axe || void (() => {{ {AXE}\n }})()")
        faults += player.frame.evaluate(_VIOLATIONS)
    return faults
