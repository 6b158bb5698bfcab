"""The words around the cards' inputs: the rule, what the score is called, and all that changes a seat's result."""

from typing import NamedTuple

from pyapp.formats.versions import is_number
from pyapp.locales import _, pgettext
from pyapp.table import bonuses
from pyapp.table.hiding import is_secret
from pyapp.table.value import Table
from pyapp.text.bonuses import modifier_labels
from pyapp.text.names import names
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, icon, joined, labelled

FIXED = {
    # Translators: on a small chip. The contestant is a fixed number, and a roll that equals it wins.
    "meet": _("Fixed: meet it"),
    # Translators: on a small chip. The contestant is a fixed number, and only a better roll wins.
    "beat": _("Fixed: beat it"),
}
# Translators: short for “Fixed: meet it” and “Fixed: beat it”.
_FIXED_SHORT = pgettext("a number that is not rolled", "Fixed")
# Translators: on a small chip.
_AUTOMATIC = pgettext("a win without a roll", "Automatic")


class Chip(NamedTuple):
    """One thing that changes a seat's result, and comes off by itself."""

    words: str
    short: str
    which: int | str  # a modifier's place in the bonus, or a field's key
    lasts: bool = False


def chips_of(table: Table, seat: int) -> list[Chip]:
    """A value that cannot be read shows as it was typed."""
    setup, game, problems = table.setup, table.form.game, table.form.problems
    one, at_fault = setup.at(seat), {refusal.field for refusal in problems.refusals}
    modifiers = one.bonus.modifiers
    chips = [
        Chip(words, modifiers[place].amount.replace("-", "−"), place, bonuses.lasts(table, seat, place))
        for place, words in enumerate(modifier_labels(game, modifiers) if modifiers else ())
    ]
    worded = {"bonus": "", "edge": dict(game.edges).get(one.edge, ""), "fixed": FIXED.get(one.fixed, "")}
    for key, words in worded.items():
        if f"{key}{seat}" in at_fault and not getattr(one, key):
            words = table.at(seat).get(key)[:24]
        if words:
            chips.append(Chip(words, _FIXED_SHORT if key == "fixed" and one.fixed else words, key))
    return [*chips, Chip(_AUTOMATIC, _AUTOMATIC, "auto")] if setup.auto == seat else chips


def chip_button(chip: Chip, seat: int) -> Html:
    if chip.lasts:
        # Translators: removes a modifier, such as “Wounded −2”, that would last from roll to roll.
        spoken = _("Take off {modifier} (lasting)", modifier=chip.words)
    else:
        # Translators: removes a modifier, such as “Wounded −2” or “Advantage”.
        spoken = _("Take off {modifier}", modifier=chip.words)
    label = [icon("lasts") if chip.lasts else "", labelled(chip.words, spoken), icon("close")]
    return button(label, take_off, seat, chip.which, look="chip")


def take_off(app: App, seat: int, which: int | str) -> None:
    table = app.table
    app.move(bonuses.taken_off(table, seat, which) if isinstance(which, int) else bonuses.without(table, seat, which))
    sheets.redraw(app)


def _origin(table: Table, seat: int) -> str:
    """Beside the ability, where the card's score is not the saved one as it stands."""
    one = table.at(seat)
    if is_secret(table, seat) or one.origin in ("", one.get("score")) or table.setup.rule.scores:
        return ""
    # Translators: beside an ability that the character lacks, so that their default score stands in. Short.
    return one.origin if is_number(one.origin) else _("(default)")


def labels(table: Table) -> dict[str, Html]:
    """By element id."""
    read, fields = table.form, table.fields
    setup, game = read.setup, read.game
    unknown = any(refusal.field == "rule" for refusal in read.problems.refusals)
    words: dict[str, Content] = {
        "rule-name": fields["rule"][:24] if unknown else game.name,
        "rule-line": "" if unknown else game.line,
    }
    for seat, called in names(setup).items():
        chips, name = chips_of(table, seat), setup.at(seat).name
        origin = _origin(table, seat)
        words |= {
            f"badge-{seat}": setup.at(seat).side.upper() if setup.mode == "sides" else str(seat),
            f"score-label-{seat}": _("Number") if setup.at(seat).fixed else game.score_label,
            f"called-{seat}": called.removeprefix(name).strip() if name else "",  # a namesake's number
            f"origin-{seat}": origin,
            f"origin-under-{seat}": origin,
            f"bonus-name-{seat}": game.bonus_name,
            f"bonus-set-{seat}": " · ".join(chip.words for chip in chips),
            f"bonus-short-{seat}": chips[0].words if len(chips) == 1 else " ".join(chip.short for chip in chips),
            f"chips-{seat}": [chip_button(chip, seat) for chip in chips],
        }
    return {id: joined(text) for id, text in words.items()}
