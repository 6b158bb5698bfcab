"""The sheet for all that the GM can give one contestant: modifiers, extra dice, a fixed number or an automatic win."""

from collections.abc import Iterator

from pyapp.browser import page
from pyapp.core.bonus import MAX_LABEL, Modifier
from pyapp.core.setup import Setup
from pyapp.core.work import Work
from pyapp.formats.values import bonus, text
from pyapp.locales import _, pgettext
from pyapp.table import bonuses
from pyapp.table.hiding import hides_opponents
from pyapp.table.parties import party_of, situation_is_for
from pyapp.table.problems import odds_without_ruling_are_known
from pyapp.table.value import Table
from pyapp.text.bonuses import EXTRA, SITUATION, WOUND, modifier_label
from pyapp.text.chances import percent
from pyapp.text.names import for_sentences, names
from pyapp.text.refusal import Refusal
from pyapp.text.words import listed, signed
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import (
    Content,
    Html,
    button,
    choice,
    heading,
    hint,
    html,
    icon,
    joined,
    labelled,
    row,
    stepper,
    text_field,
    tick,
)
from pyapp.ui.shell.sheets import Sheet
from pyapp.ui.table.labels import Chip, chip_button, chips_of

SMALL = (-3, -2, -1, 1, 2, 3)
ROUND_BRACKETS = str.maketrans("[]［］", "()()")
BONUS_DICE = ("+1d4", "+1d6", "+1d8", "+1d10", "-1d4")
FIXED = {
    "meet": (_("A number to meet"), _("Rolls nothing. A roll that equals it wins.")),
    "beat": (_("A number to beat"), _("Rolls nothing. A roll that equals it loses.")),
}


def show(app: App, seat: int) -> None:
    sheets.show(app, _sheet, seat)


def _sheet(app: App, seat: int) -> Sheet:
    table, (setup, game) = app.table, app.table.form[:2]
    one, typed = setup.at(seat), sheets.typed()
    edges = [
        button(name, _pick, seat, "edge", "" if step == one.edge else str(step), pressed=step == one.edge)
        for step, name in game.edges
    ]
    ladder = [n for n, step in enumerate(game.ladder) if step.name or step.bonus not in SMALL]
    body: list[Content] = [
        html('<div class="given">{}</div>', [_given(chip, seat) for chip in chips_of(table, seat)]),
        html(
            '<div class="row own-modifier">{}{}{}</div>',
            stepper(_("Number"), "bonus", typed.get("bonus", ""), signed=True),
            # Translators: of a bonus. The field's example is “Helped”: someone has helped.
            text_field(_("Label"), "label", typed.get("label", ""), _("Helped")),
            # Translators: a verb: the modifier stays for later contests. One short word.
            tick(_("Lasts"), "lasts", "lasts" in typed),
        ),
        _amounts(
            pgettext("add a number to the roll", "Add"),
            [button(signed(number), _add, seat, f"{number:+}") for number in SMALL],
        ),
        _amounts(_("A lasting wound"), [_wound_button(seat, number) for number in SMALL if number < 0]),
        row(edges) if edges else "",
        [_step_button(table, seat, n) for n in ladder],
        html("<details><summary>{}</summary>{}</details>", _("Situations"), _situations(table, seat))
        if game.situations
        else "",
        [heading(_("Add a die")), _bonus_dice(seat)] if setup.rule.takes_bonus_dice else "",
        [heading(_("A difficulty or a passive score")), _fixed(setup, seat)] if setup.rule.takes_fixed else "",
        # Translators: “one” is a modifier.
        hint(_("One that lasts stays with its contestant until it is taken off. A percentage is the chance to win.")),
    ]
    return Sheet(
        # Translators: {bonus} is the game’s word for one: “Bonus” or “Advantage”.
        _("{bonus} for {name}", bonus=game.bonus_name, name=_who(setup, [seat])),
        body,
        [
            button(_("Automatic win"), _automatic, seat, pressed=setup.auto == seat),
            # Translators: add the modifier that was typed.
            button(_("Add it") if typed.get("bonus", "").strip() else _("Done"), _done, seat, look="primary"),
        ],
        then=lambda: jobs.run(sheets.JOB, _fill_in_chances(table, seat, ladder)),
    )


def _who(setup: Setup, seats: list[int]) -> str:
    return listed([for_sentences(names(setup))[seat] for seat in seats])


def _given(chip: Chip, seat: int) -> Html:
    lasts: Content = ""
    if isinstance(chip.which, int):
        # Translators: for a screen reader, on the button “Lasts”. {modifier} is such as “Wounded −2”.
        spoken = _("{modifier} Lasts", modifier=chip.words)
        lasts = button(
            [icon("lasts"), labelled(_("Lasts"), spoken)], _toggle_lasting, seat, chip.which, pressed=chip.lasts
        )
    return html("<div>{}{}</div>", chip_button(chip, seat), lasts)


def _wound_button(seat: int, number: int) -> Html:
    return button(labelled(signed(number), modifier_label(Modifier(f"{number:+}", WOUND))), _wound, seat, number)


def _amounts(title: str, buttons: Content) -> Html:
    return html(
        '<div class="amounts" role="group" aria-label="{0}"><span aria-hidden="true">{0}</span>{1}</div>',
        title,
        buttons,
    )


def _label(id: str, number: int, name: str, detail: str) -> Html:
    return html('<b>{}</b> <span>{} <small>{}</small></span> <em id="{}"></em>', signed(number), name, detail, id)


def _step_button(table: Table, seat: int, n: int) -> Html:
    game = table.form.game
    step = game.ladder[n]
    is_taken = step == game.step_among(table.setup.at(seat).bonus.modifiers)[1] if game.one_step else None
    return button(_label(f"step-{n}", step.bonus, step.name, step.when), _step, seat, n, look="step", pressed=is_taken)


def _situations(table: Table, seat: int) -> Iterator[Html]:
    for n, (words, side, number) in enumerate(table.form.game.situations):
        seats = situation_is_for(table.setup, seat, side)
        label = _label(f"situation-{n}", number, words, _("For {names}", names=_who(table.setup, seats)))
        yield button(label, _situation, seats, number, look="step")


def _bonus_dice(seat: int) -> Html:
    return row([button(dice.replace("-", "−"), _add, seat, dice) for dice in BONUS_DICE])


def _fixed(setup: Setup, seat: int) -> Content:
    chosen = setup.at(seat).fixed
    return [
        choice(title, detail, _pick, seat, "fixed", "" if how == chosen else how, pressed=how == chosen)
        for how, (title, detail) in FIXED.items()
    ]


def _fill_in_chances(table: Table, seat: int, ladder: list[int]) -> Work[None]:
    def show(id: str, whose: int, then: Table) -> Work[None]:
        if odds_without_ruling_are_known(then):
            found = yield from chances(then.setup._replace(auto=None))
            page.draw({id: joined(percent(found[party_of(then.setup, whose)]))})
        yield

    setup, game = table.form[:2]
    if hides_opponents(table):
        return
    for n in ladder:
        yield from show(f"step-{n}", seat, bonuses.with_step(table, seat, game.ladder[n]))
    for n, one in enumerate(game.situations):
        if seats := situation_is_for(setup, seat, one.side):
            yield from show(f"situation-{n}", seats[0], bonuses.added(table, seats, [_of_a_situation(one.bonus)]))


def _of_a_situation(number: int) -> Modifier:
    return Modifier(f"{number:+}", SITUATION)


def _typed_label() -> str:
    """Brackets would end it early in a link."""
    typed = text(sheets.fields()["label"], pgettext("field", "label"), "label", MAX_LABEL)
    return " ".join(typed.translate(ROUND_BRACKETS).split())


def _give(app: App, table: Table, seat: int) -> None:
    """Unless the new modifier is one that this seat cannot have."""
    known = set(map(str, app.table.form.problems.refusals))
    for refusal in table.form.problems.refusals:
        if refusal.field == f"bonus{seat}" and str(refusal) not in known:
            raise Refusal(str(refusal), "bonus")
    sheets.close()
    app.move(table)


def _add(app: App, seat: int, amount: str) -> None:
    label, lasts = _typed_label(), "lasts" in sheets.fields()
    modifiers = [one._replace(label=one.label or label) for one in bonus(amount, "number", "bonus").modifiers]
    game = app.table.form.game
    # Unlabelled, a +3 would pass for the Small advantage, which the next one replaces.
    modifiers = [one._replace(label=EXTRA) if game.one_step and game.step_among([one])[1] else one for one in modifiers]
    _give(app, bonuses.added(app.table, [seat], modifiers, lasts=lasts), seat)


def _done(app: App, seat: int) -> None:
    if (amount := sheets.fields()["bonus"]).strip():
        _add(app, seat, amount)
    elif _typed_label():
        raise Refusal(_("Enter a number for that label, or tap one."), "bonus")
    else:
        sheets.close()


def _wound(app: App, seat: int, number: int) -> None:
    wound = Modifier(f"{number:+}", _typed_label() or WOUND)
    _give(app, bonuses.added(app.table, [seat], [wound], lasts=True), seat)


def _step(app: App, seat: int, n: int) -> None:
    step = app.table.form.game.ladder[n]
    _give(app, bonuses.with_step(app.table, seat, step, _typed_label(), lasts="lasts" in sheets.fields()), seat)


def _toggle_lasting(app: App, seat: int, place: int) -> None:
    app.move(bonuses.with_lasting_toggled(app.table, seat, place))
    sheets.redraw(app)


def _pick(app: App, seat: int, key: str, value: str) -> None:
    sheets.close()
    app.move(bonuses.given(app.table, seat, {key: value}))


def _situation(app: App, seats: list[int], number: int) -> None:
    sheets.close()
    app.move(bonuses.added(app.table, seats, [_of_a_situation(number)]))
    # Translators: who got a modifier, as in “+2 for Ayla and Bo.”
    notices.say(_("{number} for {names}.", number=signed(number), names=_who(app.table.setup, seats)))


def _automatic(app: App, seat: int) -> None:
    sheets.close()
    app.move(bonuses.with_ruling_toggled(app.table, seat))
