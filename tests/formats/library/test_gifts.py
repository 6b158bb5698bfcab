import zlib
from base64 import urlsafe_b64encode

import pytest

from pyapp.formats.library.characters import Character
from pyapp.formats.library.gifts import Gift, gift_link, read_gift
from pyapp.formats.library.saved_contests import saved_contest
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.links import check_link, parse
from pyapp.text.refusal import Refusal
from tests.shortcuts import HOSTILE_NAMES, finish

GIFT = Gift(
    tuple(Character(name, (("Muscle", "14"), (name, "2d6+1")), "Party") for name in HOSTILE_NAMES),
    (saved_contest("The gate", parse("rule=contest&name2=Guard&score2=5")),),
    (read_recipe(parse("house=Brawl&throw=3d8kh2")),),
)


def packed(unpacked):
    return urlsafe_b64encode(zlib.compress(unpacked)).decode()


def test_a_party_travels_whole_in_a_link_that_fits_a_qr_code():
    link = gift_link(*GIFT)
    check_link(link)
    assert (finish(read_gift(parse(link)["give"])), parse(link)["v"]) == (GIFT, "4")
    assert len(link) < 1000


def test_a_link_cut_short_gives_nothing():
    value = parse(gift_link(*GIFT))["give"]
    for length in range(0, len(value) - 8, 7):
        with pytest.raises(Refusal, match="cut short"):
            finish(read_gift(value[:length]))


@pytest.mark.parametrize(
    "unpacked", [b"7", b"[[7],[],[]]", b"[[]]", b'[[{"v":"1"}],[],[]]', b" " * 600_000 + b"[[],[],[]]"], ids=range(5)
)
def test_anything_else_is_refused(unpacked):
    with pytest.raises(Refusal, match="damaged"):
        finish(read_gift(packed(unpacked)))


def test_a_newer_gift_says_so():
    with pytest.raises(Refusal, match="newer version"):
        finish(read_gift(packed(b'[[{"v":"99"}],[],[]]')))


def test_too_much_for_one_link_is_refused_when_it_is_made():
    with pytest.raises(Refusal, match="8,000"):
        gift_link([Character(f"{number**17:x}", ()) for number in range(1000)])


def test_too_many_things_are_refused_in_the_first_step_and_when_the_link_is_made():
    many = b",".join([b'{"v":"2","name":"Gate","link":""}'] * 3200)
    with pytest.raises(Refusal, match="3,200 things in one link; the limit is 1,000"):
        next(read_gift(packed(b"[[],[%s],[]]" % many)))
    with pytest.raises(Refusal, match="the limit is 1,000"):
        gift_link([Character("Bo", ())] * 1001)
