"""The preview of characters and saved contests that are about to be added."""

from collections.abc import Callable, Sequence

from pyapp.formats.library.character_search import by_group
from pyapp.formats.library.characters import Character
from pyapp.formats.library.descriptions import and_more, scores_in_words, the_first
from pyapp.locales import _, ngettext, number
from pyapp.ui.library.arrivals import Arrival
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, heading, html, isolated

MOST_LISTED = 40


def listing[T](items: Sequence[T], line: Callable[[T], Content], look: str = "", most: int = MOST_LISTED) -> Html:
    more = html("<li>{}</li>", and_more(len(items) - most)) if len(items) > most else ""
    return html(
        '<ul class="listing {}">{}{}</ul>', look, (html("<li>{}</li>", line(one)) for one in items[:most]), more
    )


def named_line(name: str, detail: Content) -> Html:
    return html("<b>{}</b> <small>{}</small>", isolated(name), detail)


def saved_already(details: str) -> str:
    # Translators: {details} describes a character, a saved contest or a house rule that the player has already.
    return _("{details} (saved already)", details=details)


def differences(coming: Sequence[Arrival]) -> Content:
    differing = [one for one in coming if one.differences]
    lines = listing(
        differing, lambda one: named_line(one.character.name, ", ".join(the_first(one.differences))), "differs"
    )
    # Translators: a heading above the characters that are saved with other scores than those now coming in.
    return [heading(_("Saved already, and different")), lines] if differing else ""


def characters(coming: Sequence[Arrival]) -> Content:
    parts: list[Content] = []
    known = {one.character.name for one in coming if one.saved}

    def line(one: Character) -> Html:
        scores = scores_in_words(one)
        return named_line(one.name, saved_already(scores) if one.name in known else scores)

    room = MOST_LISTED
    for group, members in by_group(one.character for one in coming).items():
        if room <= 0:
            return [parts, heading(_("…and more groups"))]
        parts += [
            heading([isolated(group or _("No group")), count_tag(len(members))]),
            listing(members, line, most=room),
        ]
        room -= len(members)
    return parts


def count_tag(count: int) -> Html:
    return html(' <span class="tag">{}</span>', number(count))


def add_buttons(coming: Sequence[Arrival], add: Callable[[App, bool], object], label: str) -> Content:
    """`add` is told whether to replace what differs. Enter takes the one that loses nothing."""
    differing = sum(bool(one.differences) for one in coming)
    if not differing:
        return button(label, add, False, look="primary")
    return [
        # Translators: a button. It adds what is new, and keeps the saved scores where the new ones differ.
        button(_("Add, keep mine"), add, False, look="primary"),
        button(ngettext("Add, update {count} character", "Add, update {count} characters", differing), add, True),
    ]
