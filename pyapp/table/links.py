"""What a link does to the table, and any other set-up that comes whole."""

from pyapp.formats.fields import MAX_LINK, ON_THE_TABLE, only
from pyapp.formats.setups.faces import split_faces
from pyapp.formats.setups.links import check_link, parse
from pyapp.formats.setups.punctuation import without_stuck_marks
from pyapp.formats.values import Fields, plain
from pyapp.table.undo import own, with_way_back
from pyapp.table.value import Cause, FindCharacter, RealDice, Table, Visit, table_of
from pyapp.text.refusal import Refusal, each_of


def followed(table: Table, link: str, find: FindCharacter) -> Table:
    """One with no set-up key, such as a gift, leaves the set-up alone. A wiki's card is whatever its link says."""
    if len(link) <= MAX_LINK:
        link = without_stuck_marks(link)
    fault = fault_in(link)
    keys = parse(link) if len(link) <= MAX_LINK else {}
    if only(keys, "seal").keys() - {"checksum"}:
        table = _at_a_sealed_roll(own(table), link, keys)
    elif plain(keys.get("won", "")):
        table = _visiting(own(table), link, keys)
    elif only(keys, *ON_THE_TABLE, "dice") or table.in_wiki:
        table = set_up(table, keys, find, "link")
    return table._replace(link_fault=fault, refused={}, gift="" if fault else keys.get("give", ""))


def fault_in(link: str) -> str:
    try:
        check_link(link)
    except Refusal as refusal:
        return str(refusal)
    return ""


def set_up(table: Table, fields: Fields, find: FindCharacter, cause: Cause = "set-up") -> Table:
    new = table_of(fields, table.next_id)._replace(in_wiki=table.in_wiki)
    if any(one.get("name") and one.get("stat") and not plain(one.get("score")) for one in new.contestants):
        from pyapp.table.casting import with_blanks_filled

        new = with_blanks_filled(new, find)
    faces = {seat: split_faces(typed) for seat in new.setup.seats if (typed := fields.get(f"dice{seat}"))}
    if any(faces.values()):
        from pyapp.table.real_dice import progress, with_faces

        new = new._replace(phase=with_faces(RealDice(), progress(new.setup, RealDice()), faces))
    return with_way_back(table, new, cause)


def _put_aside(table: Table) -> Table:
    return table._replace(phase="showing" if table.phase == "tumbling" else table.phase, gift="")


def _at_a_sealed_roll(table: Table, link: str, keys: Fields) -> Table:
    """What it means depends on what this browser has stored, which `sealed.opening` looks at next."""
    visit = Visit(link, _put_aside(table), None, {}, is_sealed=True)
    return table_of(keys, table.next_id)._replace(phase=visit, rolls=table.rolls, in_wiki=table.in_wiki)


def _visiting(table: Table, link: str, keys: Fields) -> Table:
    from pyapp.formats.contests.result_links import shared_result

    table = _put_aside(table)
    try:
        visit, rolls = Visit(link, table, shared_result(keys), {}), table.rolls + 1
    except Refusal as refusal:
        visit, rolls = Visit(link, table, None, {one.field: str(one) for one in each_of(refusal)}), table.rolls
    return table_of(keys, table.next_id)._replace(phase=visit, rolls=rolls, in_wiki=table.in_wiki)
