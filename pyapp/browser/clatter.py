"""The sound and the feel of a throw. static/js/clatter.js makes them."""

from pyscript import window

from pyapp.storage.settings import Settings


def play(settings: Settings, dice: int, milliseconds: int) -> None:
    """If the player has switched it on. Call it in the tap or as a flick ends, or the browser may stay silent."""
    if dice and settings.get("clatter") == "on":
        window.tussle.clatter(dice, milliseconds)
