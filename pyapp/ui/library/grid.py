"""The preview's grid: characters down the side, abilities across the top, and every cell open to correction."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pyapp.formats.library.characters import shown_ability
from pyapp.formats.pasting.cast import Cast, Entry
from pyapp.formats.pasting.corrections import Corrections
from pyapp.formats.pasting.line import Line
from pyapp.locales import _, number, pgettext
from pyapp.ui.library import correcting, draft
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, hint, html, isolated, labelled, on_typing, sentence

MOST_ROWS, FEWEST_ROWS = 12, 2
MOST_CELLS = 180  # on one page, so that drawing it does not hold up a key press
MOST_COLUMNS = 100

type Box = tuple[str, str, str, str]  # the ability's key and spelling, the text, and the look


def rows_on_a_page(cast: Cast) -> int:
    return max(FEWEST_ROWS, min(MOST_ROWS, MOST_CELLS // max(len(cast.abilities), 1)))


def parts(cast: Cast, corrections: Corrections, page: int) -> Iterator[Html]:
    """The table's rows. They are remembered, so a job can draw them ahead, one at a time."""
    size = rows_on_a_page(cast)
    entries = cast.entries[page * size : (page + 1) * size]
    present = {key for entry in entries for key in (*entry.cells, *corrections.scores.get(entry.line.key, ()))}
    columns = [(key, shown_ability(ability)) for key, ability in cast.abilities.items() if key in present][
        :MOST_COLUMNS
    ]
    yield _head(tuple((key, ability, key in corrections.dropped) for key, ability in columns))
    group = ""
    for entry in entries:
        if entry.group != group:
            group = entry.group
            yield _group_row(group, cast.groups.get(group), len(columns))
        boxes = tuple((key, ability, *_text_and_look(entry, key, corrections)) for key, ability in columns)
        yield _row(entry.line.key, entry.name, entry.is_a_guess, boxes)


def grid(cast: Cast, corrections: Corrections, page: int) -> Content:
    if not cast.entries:
        return ""
    template = '<div class="cast" tabindex="0" role="group" aria-label="{}"><table>{}</table></div>'
    return [
        hint(_("Tap to correct, or to drop a column.")),
        html(template, _("Preview"), parts(cast, corrections, page)),
        _pages(cast, page),
    ]


def _text_and_look(entry: Entry, key: str, corrections: Corrections) -> tuple[str, str]:
    """What has just been typed shows at once, though the cast has yet to follow."""
    cell = entry.cells.get(key)
    text = corrections.scores.get(entry.line.key, {}).get(key, (cell.score or cell.typed[:100]) if cell else "")
    return text, "dropped" if key in corrections.dropped else "faulty" if cell and cell.fault else ""


@lru_cache(maxsize=4)
def _head(columns: tuple[tuple[str, str, bool], ...]) -> Html:
    titles = (
        html('<th scope="col">{}</th>', button(_column_label(ability), _toggle, key, pressed=is_dropped))
        for key, ability, is_dropped in columns
    )
    return html('<tr><th scope="col">{}</th>{}</tr>', _("Name"), titles)


def _column_label(ability: str) -> Html:
    # Translators: a button that leaves this ability’s column out of what is saved.
    return labelled(isolated(ability), sentence(_("Drop {ability}"), ability=isolated(ability)))


def _group_row(group: str, heading: Line | None, width: int) -> Html:
    words = isolated(group or _("No group"))
    title = html("<span>{}</span>", words)
    if heading:
        title = button(words, correcting.show, heading.key, look="guessed" if heading.why else "")
    return html('<tr class="group"><td colspan="{}">{}</td></tr>', width + 1, title)


@lru_cache(maxsize=2 * MOST_ROWS)
def _row(line: str, name: str, is_a_guess: bool, boxes: tuple[Box, ...]) -> Html:
    template = '<td><input value="{}" class="{}" aria-label="{}, {}" autocapitalize="off" spellcheck="false" {}></td>'
    cells = (
        html(template, text, look, name, ability, on_typing(_type, line, key)) for key, ability, text, look in boxes
    )
    # Translators: stands in for the name beside scores that have none. Keep it short.
    label = isolated(name or _("Whose?"))
    if is_a_guess:
        # Translators: Tussle is not sure that it has understood this character.
        label = labelled(label, sentence(_("{name} (a guess)"), name=label))
    look = "faulty" if not name else "guessed" if is_a_guess else ""
    return html('<tr><th scope="row">{}</th>{}</tr>', button(label, correcting.show, line, look=look), cells)


def _pages(cast: Cast, page: int) -> Content:
    size, count = rows_on_a_page(cast), len(cast.entries)
    pages = ceil(count / size)
    if pages < 2:
        return ""
    return html(
        '<div class="pages">{}<small>{}</small>{}</div>',
        button(pgettext("page", "Previous"), _turn_to, (page - 1) % pages),
        _("{first}–{last} of {total}", first=page * size + 1, last=min((page + 1) * size, count), total=number(count)),
        button(pgettext("page", "Next"), _turn_to, (page + 1) % pages),
    )


def _turn_to(app: App, page: int) -> None:
    sheets.state(draft.Draft).page = page
    sheets.redraw(app)


def _toggle(app: App, ability: str) -> None:
    before = draft.corrections()
    draft.correct(app, before._replace(dropped=tuple(sorted(set(before.dropped) ^ {ability}))))


def _type(app: App, typed: str, line: str, ability: str) -> None:
    before = draft.corrections()
    scores = {**before.scores, line: {**before.scores.get(line, {}), ability: typed[:100]}}
    sheets.keep(sheets.typed() | {"corrections": before._replace(scores=scores).as_text()})
