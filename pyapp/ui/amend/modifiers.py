"""The Amend sheet: changing modifiers while the dice stay."""

from pyapp.core.bonus import spell_modifiers
from pyapp.core.result import Result
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.stored import Contest
from pyapp.formats.values import Fields, bonus
from pyapp.games import game_for
from pyapp.locales import _
from pyapp.table import amending, story
from pyapp.table.parties import colour_at
from pyapp.text.bonuses import modifier_labels
from pyapp.text.names import names
from pyapp.text.refusal import Refusal
from pyapp.text.words import signed
from pyapp.ui.amend import applying
from pyapp.ui.amend import dice as changing
from pyapp.ui.amend.applying import Amending
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.dice import dice
from pyapp.ui.shell.markup import (
    Content,
    button,
    hidden_field,
    hint,
    html,
    labelled,
    row,
    select_field,
    stepper,
    tick,
    unseen,
    warning,
)
from pyapp.ui.shell.sheets import Sheet

MOST_QUICK_STEPS = 3


def show(app: App, contest_id: str) -> None:
    applying.latest(app, contest_id)
    sheets.show(app, _sheet, Amending(contest_id), draft=f"amend:{contest_id}")


def _as_it_stands(result: Result) -> dict[str, str]:
    """The sheet's fields before any is touched."""
    values: dict[str, str] = {}
    for seat, one in enumerate(result.setup.contestants, 1):
        values |= {f"has{seat}-{place}": "on" for place in range(len(one.bonus.modifiers))}
        values[f"edge{seat}"] = str(one.edge or "")
    return values


def _amendment(result: Result, values: Fields) -> Amendment:
    changes = {key: value for key, value in values.items() if key.startswith("edge")}
    for seat in filter(result.throws, result.setup.seats):
        had, key = result.setup.at(seat).bonus.modifiers, f"bonus{seat}"
        kept = [one for place, one in enumerate(had) if f"has{seat}-{place}" in values]
        changes[key] = spell_modifiers([*kept, *bonus(values.get(key, ""), "bonus", key).modifiers])
    return Amendment(changes)


def _sheet(app: App, state: Amending) -> Sheet:
    try:
        contest, result = applying.latest(app, state.contest_id)
    except Refusal as refusal:
        return Sheet(_("Amend"), warning(str(refusal)))
    is_stale = sheets.typed().get("version", contest.id) != contest.id
    values = _as_it_stands(result) if is_stale or not sheets.typed() else sheets.typed()
    try:
        asking = state.asking_for(contest, _amendment(result, values)) if state.asking else None
    except Refusal:  # a number that is half typed
        asking = None
    advice: Content = hint(_("The dice stay, unless you tap them. The history keeps the original."))
    if asking:
        advice = applying.why_it_asks(asking)
    elif is_stale:
        advice = warning(applying.AMENDED_ELSEWHERE)
    can_keep = amending.is_last_roll(app.table, state.contest_id) and story.seats_now(app.table)
    body = [
        hidden_field("version", contest.id),
        html("<div>{}</div>", advice),
        [
            [_seat(app, contest, result, seat, values), applying.boxes_for(asking, result, seat)]
            for seat in filter(result.throws, result.setup.seats)
        ],
        # Translators: “it” is a change to the modifiers.
        tick(_("Keep it for the next roll"), "keep", "keep" in values) if can_keep else "",
    ]
    return Sheet(_("Amend"), body, button(_("Amend the contest"), _apply, look="primary"))


def _seat(app: App, contest: Contest, result: Result, seat: int, values: Fields) -> Content:
    setup, thrown = result.setup, result.throws(seat)[0].dice
    game, name = game_for(setup.rule), names(setup)[seat]
    small_dice = html('<span class="small-dice" data-colour="{}">{}</span>', colour_at(setup, seat), dice(thrown, seat))
    # Translators: for a screen reader, which goes on to read the dice.
    spoken = _("Change the dice of {name}:", name=name)
    change = button([unseen([spoken, " "]), small_dice], _change_dice, seat) if thrown else ""
    has = [
        tick(_modifier_label(words, name), f"has{seat}-{place}", f"has{seat}-{place}" in values)
        for place, words in enumerate(modifier_labels(game, setup.at(seat).bonus.modifiers))
    ]
    quick = [
        button(_quick_label(step, name), _add, seat, step, look="quick")
        for step in sorted(step.bonus for step in game.ladder if step.bonus > 0)[:MOST_QUICK_STEPS]
    ]
    edges = [("", _("Normal roll")), *((str(step), words) for step, words in game.edges)]
    edge = select_field(_("Dice for {name}", name=name), f"edge{seat}", edges, values.get(f"edge{seat}", ""))
    # Translators: {seat} is the number of a contestant’s card, not the size of the bonus.
    new_bonus = _("New bonus {seat}", seat=seat)
    return [
        html('<div class="titled">{}{}</div>', applying.seat_heading(app, contest, result, seat), change),
        row(has) if has else "",
        row(stepper(new_bonus, f"bonus{seat}", values.get(f"bonus{seat}", ""), signed=True), quick),
        row(edge) if game.edges and thrown else "",
    ]


def _modifier_label(modifier: str, name: str) -> Content:
    # Translators: as in “Medium +6 for Ayla”.
    return labelled(modifier, _("{modifier} for {name}", modifier=modifier, name=name))


def _quick_label(step: int, name: str) -> Content:
    # Translators: as in “+3 for Ayla, at once”: one tap adds it and amends the contest.
    return labelled(signed(step), _("{bonus} for {name}, at once", bonus=signed(step), name=name))


def _change_dice(app: App, seat: int) -> None:
    changing.show(app, Amending(sheets.state(Amending).contest_id, depth=2), seat)


def _add(app: App, seat: int, step: int) -> None:
    values, setup = sheets.fields(), applying.latest(app, sheets.state(Amending).contest_id)[1].setup
    game = game_for(setup.rule)
    place, before = game.step_among(setup.at(seat).bonus.modifiers)
    if game.one_step and before and before.bonus != step:  # as on the card, Medium takes the place of Small
        values.pop(f"has{seat}-{place}", None)
    sheets.fill(app, values | {f"bonus{seat}": f"{values[f'bonus{seat}']}{step:+}"})
    _apply(app)


def _apply(app: App) -> None:
    values = sheets.fields()
    contest, result = applying.latest(app, sheets.state(Amending).contest_id)
    if values["version"] != contest.id:  # the other tab's news has yet to arrive
        sheets.fill(app, values)
    else:
        applying.apply(app, _amendment(result, values), keeps="keep" in values)
