"""Characters as a grid of buttons, by group."""

from collections.abc import Callable, Sequence

from pyapp.formats.library.character_search import by_group, matching
from pyapp.formats.library.characters import Character
from pyapp.locales import ngettext, pgettext
from pyapp.ui.shell.markup import Content, Html, hint, html, isolated, labelled

AT_A_GLANCE = 16  # with more, the latest to play come first, and it takes a search to see them all
MOST_SHOWN = 48
MOST_FOUND = 16  # the keyboard hides any more
MOST_RECENT = 8


def grid(label: str, tiles: Content) -> Html:
    return html('<div class="tiles" role="group" aria-label="{}">{}</div>', label, tiles)


def label(text: str, detail: Content = "", *, spoken: str = "") -> Html:
    """A screen reader says `spoken` in place of the text, where there is any."""
    shown = labelled(isolated(text), spoken) if spoken else html("<span>{}</span>", isolated(text))
    return html("{} <small>{}</small>", shown, detail)


def caption(text: str) -> Html:
    return html('<p class="caption">{}</p>', label(text))


def search_field(name: str, typed: str) -> Html:
    template = '<input class="find" name="find" value="{0}" aria-label="{1}" placeholder="{1}" dir="auto" {2}>'
    return html(template, typed, name, html('spellcheck="false" autocapitalize="words" enterkeyhint="done"'))


def by_groups(
    characters: Sequence[Character],
    search: str,
    latest: Sequence[Character],
    tile: Callable[[Character], Content],
    group_tile: Callable[[str, list[Character]], Content],
) -> Content:
    found = matching(characters, search)
    crowded = len(characters) > AT_A_GLANCE and not search
    parts = (
        [grid(pgettext("characters who played lately", "Recent"), map(tile, latest[:MOST_RECENT]))]
        if crowded and latest
        else []
    )
    groups = by_group(found)
    if crowded:
        groups = {one.group: groups[one.group] for one in latest if one.group and one.group in groups} | groups
    room = MOST_FOUND if search else MOST_SHOWN
    for group, members in groups.items():
        if room > 0:
            parts.append(
                grid(
                    group or pgettext("characters in no group", "Others"),
                    [group_tile(group, members) if group else "", map(tile, members[:room])],
                )
            )
        room -= len(members)
    if room >= 0:
        return parts
    more = ngettext(
        "Type a name or a group to find {count} other.", "Type a name or a group to find {count} others.", -room
    )
    return [parts, hint(more)]
