"""The outside of a backup: whether a file is one, and of which version."""

import codecs
import json
from collections.abc import Iterable

from pyapp.core.work import Work
from pyapp.formats.backup.json_stream import MAX_MEMBERS, PIECE, JsonStream, NotWhole, TooMany
from pyapp.formats.fields import VERSION
from pyapp.formats.versions import is_number
from pyapp.locales import _, ngettext
from pyapp.text.refusal import Refusal

MAX_BYTES = 20_000_000

_ADVICE = _("Use all of what “Export everything” made.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(_("That backup is over the limit of {limit} MB.", limit=MAX_BYTES // 1_000_000))


def open_backup(file: bytes | str) -> Work[dict[str, object]]:
    """Its parts by name, from a file's bytes or from pasted text."""
    check_size(len(file))
    if len(file) < PIECE and not file.strip():
        raise Refusal(_("That backup is empty. Export it again; a download can be cut off."))
    try:
        backup = yield from _unwrapped(JsonStream(_pieces(file)))
    except TooMany:
        raise Refusal(
            ngettext(
                "That backup is over the limit of {count} value.",
                "That backup is over the limit of {count} values.",
                MAX_MEMBERS,
            )
        ) from None
    except NotWhole as error:
        raise _with_advice(_("That is not whole JSON (see line {line}).", line=error.line)) from None
    except UnicodeError:
        raise _with_advice(_("That is not whole JSON.")) from None
    if backup.pop("app", None) != "tussle":
        raise _with_advice(_("That is not a Tussle backup."))
    version = str(backup.pop("version", "")).removesuffix(".0")
    if not (is_number(version) and int(version) >= 1):
        raise Refusal(_("That backup does not say which version it is."))
    if int(version) > VERSION:
        raise Refusal(_("That backup is from a newer version of Tussle. Update Tussle, then import it."))
    return backup


def _with_advice(fault: str) -> Refusal:
    return Refusal(f"{fault} {_ADVICE}")


def _pieces(file: bytes | str) -> Iterable[str]:
    starts = range(0, len(file), PIECE)
    if isinstance(file, str):  # pasting can turn the indentation into no-break spaces
        return (file[start : start + PIECE].replace("\u00a0", " ") for start in starts)
    return codecs.iterdecode((file[start : start + PIECE] for start in starts), json.detect_encoding(file))


def _unwrapped(text: JsonStream) -> Work[dict[str, object]]:
    """Text that has been through a chat or a note comes back with a code fence or a greeting around it."""
    if not (yield from text.skip_to("{")):
        return {}
    backup = yield from text.read_object(depth=1)
    if (yield from text.skip_to("}")):  # a second backup, or the rest of a broken one, is no greeting
        raise text.not_whole()
    return backup
