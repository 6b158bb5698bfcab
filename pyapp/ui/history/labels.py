"""Times and chances in words."""

import time
from collections.abc import Mapping

from pyapp.core.result import NOBODY, Result
from pyapp.locales import _
from pyapp.text.chances import percent
from pyapp.text.names import for_sentences, names, side_name

# Translators: seven short names, from Monday on, with one space between them and none inside them.
_WEEKDAYS = _("Mon Tue Wed Thu Fri Sat Sun").split(" ")
# Translators: twelve short names as they are in a date, with one space between them and none inside them.
_MONTHS = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split(" ")


def day(moment: float, now: float) -> str:
    date, today = time.localtime(moment), time.localtime(now)
    noon = now + (12 - today.tm_hour) * 3600  # a day is not always 24 hours long
    if date[:3] == today[:3]:
        return _("Today")
    if date[:3] == time.localtime(noon - 86_400)[:3]:
        return _("Yesterday")
    weekday, month = _WEEKDAYS[date.tm_wday], _MONTHS[date.tm_mon - 1]
    if date.tm_year == today.tm_year:
        # Translators: a date, as in “Sat 28 Feb”.
        return _("{weekday} {day} {month}", weekday=weekday, day=date.tm_mday, month=month)
    # Translators: a date, as in “Sun 2 Mar 2025”.
    return _("{weekday} {day} {month} {year}", weekday=weekday, day=date.tm_mday, month=month, year=date.tm_year)


def clock(moment: float) -> str:
    hours, minutes = time.strftime("%H %M", time.localtime(moment)).split()
    # Translators: a time on the 24-hour clock, as in “09:05”.
    return _("{hours}:{minutes}", hours=hours, minutes=minutes)


def when(moment: float, now: float) -> str:
    # Translators: as in “Today, 09:05” or “Sat 28 Feb, 23:59”.
    return _("{date}, {time}", date=day(moment, now), time=clock(moment))


def chance_of(result: Result, odds: Mapping[str, float]) -> str:
    """How likely this result was before the roll."""
    setup, (winner, *others) = result.setup, result.winners
    called = for_sentences(names(setup))
    if others:
        return _("{name}’s chance to beat them all was {chance}.", name=called[1], chance=percent(odds["1"]))
    if winner == NOBODY:
        return _("The chance that nobody would win was {chance}.", chance=percent(odds[NOBODY]))
    who = side_name(setup, winner) if setup.mode == "sides" else called[int(winner)]
    # Translators: {name} is a contestant, or a side in its dictionary form: “Ayla’s side”.
    return _("The chance that {name} would win was {chance}.", name=who, chance=percent(odds[winner]))
