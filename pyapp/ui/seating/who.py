"""The Who sheet: tap those who take part, in order, and then what the contest is."""

from collections.abc import Callable
from functools import partial

from pyapp.browser import page
from pyapp.core.setup import MAX_SEATS
from pyapp.formats.library.character_search import by_group, matching, starting_with
from pyapp.formats.library.characters import Character
from pyapp.formats.values import MAX_NAME
from pyapp.locales import _, ngettext, pgettext
from pyapp.table import lasting, undo
from pyapp.table.picks import Abilities, Picks, is_meant, name_and_copies, name_score_and_copies, times
from pyapp.text.refusal import Refusal
from pyapp.text.words import folded, isolated, same_name
from pyapp.ui import library
from pyapp.ui.seating import contests, suggestions, tiles
from pyapp.ui.seating.picking import Picking
from pyapp.ui.seating.suggestions import Recent
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.lasting import lasting_marks
from pyapp.ui.shell.markup import Content, Html, badge, button, html, row, unseen
from pyapp.ui.shell.sheets import Sheet

CASTS = 2
COPIES: tuple[int, ...] = (2, 3, 4)
# Translators: a creature with a score of 3, four times over. Keep “3 x4” as it is.
_FIND_OR_TYPE = _("Find, or type “Kobold 3 x4”")


def show(app: App) -> None:
    sheets.show(app, _sheet, Picking(suggestions.recent(app.storage.history.newest(), app.table.form.game.id)))
    if not app.storage.characters.items() and undo.is_blank(app.table) and not app.storage.history:
        library.paste_characters(app)


def _picks() -> Picks:
    return sheets.state(Picking).picks


def _sheet(app: App, state: Picking) -> Sheet:
    picks, lately, typed, saved = state.picks, state.lately, sheets.typed().get("find", ""), app.storage.characters
    search, copies = name_and_copies(typed)
    latest = [one for name in lately.people if (one := saved.named(name))]
    unsaved = [one for one in lately.people.values() if not saved.named(one.name)][: tiles.MOST_RECENT]
    for name in (*picks.names, *(one.name for one in lasting.by_name(app.table).values())):
        if not _is_among(name, app, unsaved):
            unsaved.append(Character(name, ()))
    unsaved = matching(unsaved, search)
    if 0 < len(search) <= MAX_NAME and not _is_among(search, app, unsaved):
        unsaved.append(Character(search, ()))

    tile = partial(_tile, state, copies, lasting_marks(app.table))
    strangers = [_stranger(typed), *map(tile, unsaved)]
    body = [
        html(
            '<div class="picked">{}<div class="finding">{}{}</div></div>',
            _so_far(picks) if picks.names else _recent_casts(lately),
            tiles.search_field(_("Find") if picks.names else _FIND_OR_TYPE, typed),
            _copies(picks) if picks.names else "",
        ),
        tiles.by_groups(saved.all(), search, latest, tile, partial(_group_tile, picks)),
        tiles.grid(
            pgettext("characters who are not saved", "Not saved"),
            [tiles.caption(pgettext("characters who are not saved", "Not saved")), strangers],
        )
        if any(strangers)
        else "",
        row(
            button(_("Paste characters"), library.paste_characters),
            button(_("Edit characters"), library.show_characters),
        ),
    ]
    done = (
        button(pgettext("choose who was found", "Pick"), _pick_found, look="primary")
        if search
        else button(_("Done"), _seat, None, look="primary")
    )
    return Sheet(_("Who takes part?"), body, contests.foot(app, state, _seat, done), tall=True)


def _is_among(name: str, app: App, unsaved: list[Character]) -> bool:
    return bool(app.storage.characters.named(name)) or any(same_name(one.name) == same_name(name) for one in unsaved)


def _recent_casts(lately: Recent) -> Content:
    casts = [
        button(html("<span>{}</span>", cast.in_words()), _pick_cast, n) for n, cast in enumerate(lately.casts[:CASTS])
    ]
    if casts:
        # Translators: a cast is those who took part in a contest.
        return html('<div class="casts" role="group" aria-label="{}">{}</div>', _("Recent casts"), casts)
    return html('<p role="status">{}</p>', _("Tap who acts, then who resists, and then the contest."))


def _so_far(picks: Picks) -> Html:
    words = picks.in_words()
    if len(picks.names) < 2 and not picks.divider:
        words = _("{name} goes first", name=words)
    return html('<p role="status"><b>{}</b></p>', words)


def _copies(picks: Picks) -> Content:
    """Past the usual numbers, the last button is for one more."""
    last, counts = isolated(picks.names[-1]), COPIES
    if picks.copies >= COPIES[-1]:
        counts = (COPIES[0], picks.copies, picks.copies + 1)
    return [
        button(pgettext("between two sides", "Against"), _toggle_divider, pressed=bool(picks.divider)),
        [
            button([unseen(f"{last} "), f"×{count}"], _set_copies, count, pressed=count == picks.copies)
            for count in counts
        ],
    ]


def _stranger(typed: str) -> Content:
    """For "Innkeeper 5". The tile after it is for someone who is called just that."""
    name, score, copies = name_score_and_copies(typed)
    if not score or len(name) > MAX_NAME:
        return ""
    return button(tiles.label(times(name, copies), _("score {score}", score=score.replace("-", "−"))), _pick_with_score)


def _tile(state: Picking, copies: int, lasting_mark: Callable[[str], Content], character: Character) -> Html:
    name, picks, mark = character.name, state.picks, Html()
    if name in picks.names:
        seat = picks.names.index(name) + 1
        colour = 1 + (seat > picks.divider) if picks.divider else seat
        last = seat + picks.names.count(name) - 1
        seats = f"{seat}–{last}" if last > seat else seat
        mark = badge(seats, colour)
    label = tiles.label(
        times(name, copies), _("score {score}", score=state.scores[name]) if name in state.scores else ""
    )
    return button([label, lasting_mark(name), mark], _pick, name, pressed=name in picks.names)


def _group_tile(picks: Picks, group: str, members: list[Character]) -> Html:
    if not 1 < len(members) <= MAX_SEATS:
        return tiles.caption(group)
    everyone = all(one.name in picks.names for one in members)
    # Translators: under a group’s name, on a button that picks all of its members.
    how_many = ngettext("all {count}", "all {count}", len(members))
    return button(tiles.label(group, how_many), _pick_group, group, look="group", pressed=everyone)


def _change(app: App, picks: Picks) -> None:
    """A search has done its job once someone is picked."""
    notices.dismiss()
    sheets.state(Picking).picks = picks
    sheets.fill(app, {})


def _pick(app: App, name: str) -> None:
    picks, (search, copies) = _picks(), name_and_copies(sheets.typed().get("find", ""))
    if search and name in picks.names and copies > 1:
        picks = picks.toggled([name])
    _join(app, picks, name, copies)


def _pick_with_score(app: App) -> None:
    state, (name, score, copies) = sheets.state(Picking), name_score_and_copies(sheets.typed()["find"])
    state.scores[name] = score
    _join(app, state.picks.toggled([name]) if name in state.picks.names else state.picks, name, copies)


def _join(app: App, picks: Picks, name: str, copies: int) -> None:
    """Or leave, if they are picked already."""
    picks = picks.toggled([name])
    if name not in picks.names:
        sheets.state(Picking).scores.pop(name, None)
    else:
        picks = picks.divided_by_groups(lambda name: one.group if (one := app.character(name)) else "")
    _change(app, picks.with_copies(copies) if copies > 1 else picks)


def _pick_found(app: App) -> None:
    """Enter in the search field: the group or the character that it names, or else the likeliest."""
    (search, copies), saved = name_and_copies(sheets.typed()["find"]), app.storage.characters.all()
    found = starting_with(saved, search)
    candidates = found + matching([*saved, *sheets.state(Picking).lately.people.values()], search)
    group = next((group for group in by_group(saved) if folded(group) == folded(search)), "")
    if group and not (found and folded(found[0].name) == folded(search)):
        _pick_group(app, group)
    elif likeliest := next((one for one in candidates if copies == 1 or is_meant(one.name, search)), None):
        _pick(app, likeliest.name)
    elif len(search) > MAX_NAME:
        raise Refusal(
            ngettext("A name has up to {count} character.", "A name has up to {count} characters.", MAX_NAME), "find"
        )
    elif name_score_and_copies(sheets.typed()["find"])[1]:
        _pick_with_score(app)
    else:
        _pick(app, search)
    page.focus(page.find("#sheet .find"))


def _pick_group(app: App, group: str) -> None:
    found = matching(app.storage.characters.all(), name_and_copies(sheets.typed().get("find", ""))[0])
    _change(app, _picks().toggled([one.name for one in by_group(found).get(group, [])], group=True))


def _pick_cast(app: App, index: int) -> None:
    cast = sheets.state(Picking).lately.casts[index]
    _change(
        app,
        cast._replace(
            names=tuple(one.name if (one := sheets.state(Picking).find(app, name)) else name for name in cast.names)
        ),
    )


def _set_copies(app: App, copies: int) -> None:
    picks = _picks()
    _change(app, picks.with_copies(1 if copies == picks.copies else copies))


def _toggle_divider(app: App) -> None:
    _change(app, _picks().with_divider_toggled())


def _seat(app: App, abilities: list[str] | None) -> None:
    if sheets.typed().get("find", "").strip():  # the last name was typed, and not yet tapped
        _pick_found(app)
    contests.seat_them(app, sheets.state(Picking), Abilities(*abilities) if abilities else None)
