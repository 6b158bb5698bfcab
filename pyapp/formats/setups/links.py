"""Set-ups and results as query strings."""

from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from pyapp.core.setup import MAX_SEATS
from pyapp.formats.fields import FIELD, MAX_LINK, ON_THE_TABLE, VERSION, only, rows
from pyapp.formats.setups.punctuation import is_free_text
from pyapp.formats.setups.seats import seat_count, with_every_seat
from pyapp.formats.values import Fields, filled, plain
from pyapp.formats.versions import version_for
from pyapp.locales import _, ngettext, number
from pyapp.text.refusal import Refusal
from pyapp.text.words import one_edit_apart, quoted

_DIGITS = "0123456789"
LINK_FIELDS = rows(*ON_THE_TABLE, "dice", "seal", "link")


def parse(query: str) -> dict[str, str]:
    return dict(_pairs(query))


@lru_cache(maxsize=2)  # a link that arrives is checked, sorted and read
def _pairs(query: str) -> list[tuple[str, str]]:
    return [(key.strip().lower(), value) for key, value in parse_qsl(query, keep_blank_values=True)]


def spell(fields: Fields) -> str:
    return urlencode(fields, safe=",", errors="replace")


def shared_fields(fields: Fields) -> dict[str, str]:
    """The set-up as it stands, blank seats included, and without its dice."""
    shared = {key: value.strip() for key, value in only(fields, *ON_THE_TABLE).items()}
    if plain(shared.get("mode", "")).lower() != "sides":
        shared = {key: value for key, value in shared.items() if not key.startswith(("side", "need"))}
    return with_every_seat(filled(shared), seat_count(fields))


def fragment(fields: Fields) -> str:
    """These keys as a link that Tussle hands out: it names its version where it must, and is not too long to open."""
    version = version_for(fields)
    # After a name, a full stop that a chat sticks to the link could not be told from one of its own.
    ends_in_text = is_free_text(next(reversed([*fields]), ""))
    query = spell({**fields, "v": str(version)} if version > 1 or ends_in_text else fields)
    _check_length(query)
    return query


def check_link(query: str) -> None:
    """Refuse a link that says more than the table could take from it, so that no other contest is rolled instead."""
    _check_length(query)
    keys = parse(query)
    if (version := FIELD["v"].read(keys)) > VERSION:
        why = _("This link is for a newer version of Tussle (v={version}). Update Tussle to open it.", version=version)
        raise Refusal(why, "link")
    for key in keys:
        stem = key.rstrip(_DIGITS)
        digits = key[len(stem) :]
        if stem in FIELD and (FIELD[stem].seat or not digits):
            _check_seat(key, stem, digits)
        elif meant := _slip_for(key, stem, digits):
            # Translators: {key} and {meant} are a link’s parameters, in quotation marks: “scroe1” and “score1”.
            why = _(
                "The link has {key}, which Tussle does not know. Is it {meant}?", key=quoted(key), meant=quoted(meant)
            )
            raise Refusal(why, "link")


def _check_length(query: str) -> None:
    if len(query) > MAX_LINK:
        # Translators: characters are letters here.
        why = ngettext(
            "The link has {count} character; the limit is {limit}.",
            "The link has {count} characters; the limit is {limit}.",
            len(query),
            limit=number(MAX_LINK),
        )
        raise Refusal(why, "link")


def _check_seat(key: str, stem: str, digits: str) -> None:
    if not FIELD[stem].seat or FIELD[stem].part == "stored":
        return
    if not digits or digits.startswith("0"):
        example = quoted(stem + (digits.lstrip("0") or "1"))
        # Translators: {key} is a link’s parameter such as “score”, and {example} is then “score1”.
        why = _(
            "The link has {key}, but not whose it is. Number it from 1, as in {example}.",
            key=quoted(key),
            example=example,
        )
        raise Refusal(why, "link")
    if len(digits) > 2 or int(digits) > MAX_SEATS:
        why = _("The link has {key}, but the limit is {limit} contestants.", key=quoted(key), limit=MAX_SEATS)
        raise Refusal(why, "link")


def _slip_for(key: str, stem: str, digits: str) -> str | None:
    """The known key that this one is a single edit away from."""
    for field in LINK_FIELDS:
        if len(field.key) < 3:
            continue
        if not field.seat:
            if one_edit_apart(key, field.key):
                return field.key
        elif one_edit_apart(stem, field.key):
            return field.key + (digits or "1")
        elif abs(len(key) - len(field.key)) <= 3:
            for seat in range(1, MAX_SEATS + 1):
                if one_edit_apart(key, f"{field.key}{seat}"):
                    return f"{field.key}{seat}"
    return None
