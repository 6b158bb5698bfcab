"""A tap on Roll or a flick, and the dice coming to rest."""

from pyapp.core.contest import Unfinished
from pyapp.core.dice.die import RandomBelow
from pyapp.core.result import Result
from pyapp.formats.fields import without
from pyapp.storage.history import History
from pyapp.table import lasting, series, story
from pyapp.table.problems import form_with_dice, problems
from pyapp.table.undo import with_way_back
from pyapp.table.value import Played, RealDice, Table, Visit
from pyapp.text.refusal import Refusal, each_of


def rolled(table: Table, history: History, random_below: RandomBelow) -> Table:
    """The contest is stored before anything is shown. Or else the table says why not, or asks for more dice."""
    table = table._replace(typing="")
    try:
        if found := problems(table):
            return table._replace(refused={key: str(refusal) for key, refusal in found.items()})
        outcome = _thrown(table, random_below)
    except Refusal as refusal:
        return table._replace(refused={one.field: str(one) for one in each_of(refusal)})
    if isinstance(outcome, RealDice):
        return table._replace(phase=outcome, refused={}, offers_undo=False)
    if isinstance(table.phase, Visit):  # a rematch makes it the player's own
        table = with_way_back(table, table._replace(phase="setting up"), "link")
    contest_id = history.add(outcome, lasting.record_of(table)).contest_id
    return table._replace(
        settings=without(table.settings, lambda field: field.per_roll and not table.in_wiki),  # a card's ruling stays
        phase="tumbling",
        held=frozenset(),
        series=series.with_contest(table, contest_id, history.cached),
        last=Played(contest_id, table.cast),
        refused={},
        offers_undo=False,
    )


def _thrown(table: Table, random_below: RandomBelow) -> Result | RealDice:
    dice = table.phase
    if not isinstance(dice, RealDice):
        return table.form.play(random_below)
    from pyapp.table.real_dice import after_a_throw, progress, seats_to_ask

    before = progress(table.setup, dice)
    try:
        return form_with_dice(table)._replace(asked=seats_to_ask(dice, before)).play(random_below, dice.thrown)
    except Unfinished as so_far:
        return after_a_throw(dice, before, so_far)


def flicked(table: Table, seat: int, history: History, random_below: RandomBelow) -> Table:
    """The first flick decides and stores the whole contest. A later one only shows that seat's dice."""
    if table.phase == "tumbling":
        return table._replace(held=table.held - {seat})
    table = rolled(table, history, random_below)
    told = story.last_roll(table, history.cached) if table.phase == "tumbling" else None
    return table._replace(held=frozenset(filter(told.result.faces, table.setup.seats)) - {seat}) if told else table


def all_thrown(table: Table) -> Table:
    return table._replace(held=frozenset())


def landed(table: Table) -> Table:
    return (
        table._replace(phase="showing", held=frozenset(), rolls=table.rolls + 1) if table.phase == "tumbling" else table
    )
