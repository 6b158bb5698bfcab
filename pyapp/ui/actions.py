"""What each control of index.html does, by the name in its data-action or data-typing."""

from collections.abc import Callable
from functools import partial

from pyapp.ui import amend, backup, embed, history, menu, rules, sealed, seating, share, table
from pyapp.ui.table import taps

ACTIONS: dict[str, Callable[..., object]] = {
    "roll": taps.roll,
    "name": taps.name_typed,
    "score": taps.score_typed,
    "real_dice": table.toggle_real_dice,
    "bonus": table.show_bonus,
    "change_die": amend.show_die,
    "options": table.show_options,
    "who": seating.show_who,
    "seat": seating.show_seat,
    "ability": seating.show_abilities,
    "add_seat": seating.add,
    "swap": seating.swap,
    "pick_rule": rules.show_picker,
    "help": rules.show_help,
    "notation": rules.show_notation,
    "history": history.show_list,
    "update": backup.update,
    "share": partial(share.show_setup, offer=sealed.offer_to_ask),
    "pick_character": embed.show_characters,
    "menu": menu.show,
}
