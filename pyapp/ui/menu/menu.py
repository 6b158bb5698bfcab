"""The menu, with the settings."""

from pyapp.browser import clatter, device, page
from pyapp.locales import LANGUAGES, _, ngettext, pgettext
from pyapp.ui import backup, history, library, rules, sealed, share
from pyapp.ui.menu import language, licences
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, choice, heading, hint, html, row
from pyapp.ui.shell.sheets import Sheet

THEMES = {
    "auto": pgettext("theme", "Automatic"),
    "light": pgettext("theme", "Light"),
    "dark": pgettext("theme", "Dark"),
}


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    theme, awake = app.storage.settings.get("theme"), app.storage.settings.get("awake") == "on"
    sound = _("Sound and vibration") if device.can_vibrate() else _("Sound")
    clatters = app.storage.settings.get("clatter")
    waiting = sealed.open_count(app)
    # Translators: sealed rolls that are not finished.
    still_open = ngettext("{count} open", "{count} open", waiting)
    body = [
        choice(_("Characters"), _("Paste your party once, then seat them in a tap"), library.show_characters),
        choice(_("House rules"), _("Your own rule, from a few questions"), rules.show_house_rules),
        choice(_("Sealed rolls"), still_open if waiting else _("Players throw on their own phones"), sealed.show_list),
        choice(_("Records and fairness"), _("Who beats whom, and how the dice have fallen"), history.show_records),
        choice(_("Embed in a wiki"), _("This set-up, ready to roll inside a page"), share.show_snippets),
        choice(_("Backup"), html('<span aria-hidden="true">{}</span>', _("Export and import")), backup.show),
        choice(_("Language"), _language_in_use(), language.show),
        heading(pgettext("light or dark", "Theme")),
        row([button(label, _pick_theme, name, pressed=name == theme) for name, label in THEMES.items()]),
        heading(_("At the table")),
        choice(sound, _("The dice clatter as they roll"), _toggle_clatter, pressed=clatters == "on"),
        choice(_("Keep the screen awake"), _("While Tussle is in view"), _toggle_awake, pressed=awake)
        if device.can_stay_awake()
        else "",
        hint([[_("Tussle works offline on this device."), " "] if page.is_ready_offline() else "", licences.link()]),
    ]
    return Sheet(_("Menu"), body)


def _language_in_use() -> str:
    name = LANGUAGES[page.language()]
    # Translators: {language} is this language's own name.
    return name if page.language() == "en" else _("{language}, model-translated", language=name)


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
        notices.say(_("This device will not keep the screen awake now. It may be saving power."))
