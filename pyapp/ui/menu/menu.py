"""The menu, with the settings."""

from pyapp.browser import clatter, device, page
from pyapp.ui import backup, history, library, rules, sealed, share
from pyapp.ui.menu import licences
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, choice, heading, hint, html, row
from pyapp.ui.shell.sheets import Sheet

THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    theme, awake = app.storage.settings.get("theme"), app.storage.settings.get("awake") == "on"
    sound, clatters = "Sound and vibration" if device.can_vibrate() else "Sound", app.storage.settings.get("clatter")
    waiting = sealed.open_count(app)
    body = [
        choice("Characters", "Paste your party once, then seat them in a tap", library.show_characters),
        choice("House rules", "Your own rule, from a few questions", rules.show_house_rules),
        choice("Sealed rolls", f"{waiting} open" if waiting else "Players throw on their own phones", sealed.show_list),
        choice("Records and fairness", "Who beats whom, and how the dice have fallen", history.show_records),
        choice("Embed in a wiki", "This set-up, ready to roll inside a page", share.show_snippets),
        choice("Backup", html('<span aria-hidden="true">Export and import</span>'), backup.show),
        heading("Theme"),
        row([button(label, _pick_theme, name, pressed=name == theme) for name, label in THEMES.items()]),
        heading("At the table"),
        choice(sound, "The dice clatter as they roll", _toggle_clatter, pressed=clatters == "on"),
        choice("Keep the screen awake", "While Tussle is in view", _toggle_awake, pressed=awake)
        if device.can_stay_awake()
        else "",
        hint(["Tussle works offline on this device. " * page.is_ready_offline(), licences.link()]),
    ]
    return Sheet("Menu", body)


def _pick_theme(app: App, theme: str) -> None:
    app.storage.settings.set("theme", theme)
    page.apply_theme(theme)
    app.storage_changed()


def _toggle_clatter(app: App) -> None:
    settings = app.storage.settings
    settings.set("clatter", "off" if settings.get("clatter") == "on" else "on")
    clatter.play(settings, dice=2, milliseconds=800)  # a sample, to set the volume by
    app.storage_changed()


async def _toggle_awake(app: App) -> None:
    wanted = app.storage.settings.get("awake") != "on"
    worked = await device.stay_awake(wanted)
    app.storage.settings.set("awake", "on" if wanted and worked else "off")
    app.storage_changed()
    if not worked:
        notices.say("This device will not keep the screen awake now. It may be saving power.")
