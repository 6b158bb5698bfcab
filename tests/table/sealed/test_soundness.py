"""What a seal promises, against changes that are careless and changes that work every hash out again."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp.core.dice.die import DICE
from pyapp.formats.sealed.challenges import Secret, terms_of
from pyapp.formats.sealed.hashing import keys_of, link_with, random_bits
from pyapp.formats.sealed.replies import Reply, read_reply
from pyapp.formats.sealed.results import read_result, revealed
from pyapp.formats.setups.links import parse, spell
from pyapp.storage.backup import export, import_backup
from pyapp.storage.fairness import chance_of_such_a_spread, columns
from pyapp.table.sealed.visit import shown_anyway
from tests.shortcuts import finish
from tests.table.sealed.phone import Phone, played

SETUP = "rule=contest&tie=reroll&mode=each&name1=Ayla&stat1=Wits&name3=Baron&score3=5&bonus3=2[Crown]&hide=1"
FILLS = {"score1": 7}, {"name2": "Bo", "score2": 6}
ADDED = {"bonus1": "3", "edge2": "1", "score9": "4", "first": "2", "auto": "1", "random7": "a" * 32, "dice4": "1"}

GM, PLAYERS = played(SETUP, *FILLS)
FOUND = GM.state.revealed
LINKS = {"challenge": GM.challenge, "reply": PLAYERS[1].reply, "result": FOUND.link}
PARTS = [(kind, key) for kind, link in LINKS.items() for key in (*parse(link), *ADDED) if key != "v"]


def changed(value, at, letter):
    at %= len(value) + 1
    return value[:at] + letter + value[at + 1 :]


@pytest.mark.parametrize(("kind", "key"), PARTS)
@settings(max_examples=8)
@given(at=st.integers(0, 64), letter=st.sampled_from(["", *"0179afZ,"]), drops=st.booleans())
def test_a_change_to_any_part_of_a_link_is_a_message(kind, key, at, letter, drops):
    keys = parse(LINKS[kind])
    value = ADDED[key] if key not in keys else "" if drops else changed(keys[key], at, letter)
    if value != keys.get(key):
        assert "changed or cut short" in Phone().refuses(spell(keys | {key: value}))


@pytest.mark.parametrize("kind", LINKS)
def test_a_link_that_is_cut_short_anywhere_is_a_message(kind):
    link, phone = LINKS[kind], Phone()
    for length in range(link.index("=") + 1, link.index("&v=")):
        assert phone.refuses(link[:length])


@pytest.mark.parametrize("key", sorted({*keys_of(FOUND.link), *ADDED}))
@settings(max_examples=8)
@given(at=st.integers(0, 32), letter=st.sampled_from(["", *"0179af"]))
def test_a_new_checksum_does_not_get_a_changed_result_past_those_who_took_part(key, at, letter):
    keys = keys_of(FOUND.link)
    value = changed(keys[key], at, letter) if key in keys else ADDED[key]
    if value != keys.get(key):
        for phone in (GM, *PLAYERS):
            assert phone.follow(FOUND.link).told
            assert phone.follow(link_with(keys | {key: value})).told is None or not phone.state.is_mine


def forged(secret=FOUND.secret, replies=FOUND.replies, **changes):
    """As a GM could, who works the dice and every hash out again."""
    secret = secret._replace(terms={**secret.terms, **changes})
    return revealed(secret, [reply._replace(challenge_id=secret.challenge.id) for reply in replies]).link


def a_player_who_threw(seat):
    return played(SETUP, *FILLS)[1][seat - 1]


@pytest.mark.parametrize("change", [{"score3": "6"}, {"bonus3": "3"}, {"tie": "draw"}, {"name3": "Count"}])
def test_a_player_can_tell_a_result_for_another_set_up_even_where_it_was_hidden(change):
    assert "not the contest that you threw for" in a_player_who_threw(1).refuses(forged(**change))
    assert read_result(forged(**change)).secret.challenge.fingerprint != FOUND.secret.challenge.fingerprint


def test_a_player_can_tell_another_secret():
    assert "not the contest" in a_player_who_threw(1).refuses(forged(FOUND.secret._replace(bits="0" * 32)))


def test_a_player_can_tell_that_their_throw_was_left_out_or_replaced():
    ayla, bo = FOUND.replies
    assert "Bo is not in this result" in a_player_who_threw(2).refuses(forged(replies=[ayla]))
    for other in (bo._replace(bits="0" * 32), bo._replace(filled={"name2": "Bo", "score2": "1"})):
        assert "Bo has been replaced" in a_player_who_threw(2).refuses(forged(replies=[ayla, other]))


def test_once_the_secret_is_out_the_gm_and_whoever_saw_the_result_know_a_forged_one():
    ayla, bo = FOUND.replies
    link = forged(replies=[ayla, bo._replace(bits="0" * 32)])
    assert "not the result that you rolled" in GM.refuses(link)
    assert "another result" in a_player_who_threw(1).follow(FOUND.link).refuses(link)


def test_no_other_reply_can_touch_a_players_own_dice():
    ayla, bo = FOUND.replies
    others = [[], *([bo._replace(bits=digit * 32)] for digit in "0123456789")]
    results = [revealed(FOUND.secret, [ayla, *other]).result for other in others]
    assert len({result.rounds[0][1].faces for result in results}) == 1
    assert len({result.rounds[0][len(result.setup.seats)].faces for result in results}) > 3


@pytest.mark.parametrize(
    "change",
    [
        {"filled": {"score2": "6", "score3": "0"}},
        {"filled": {"score2": "6", "bonus2": "9"}},
        {"filled": {"score2": "6", "rule": "oac"}},
        {"filled": {"score2": "x"}},
        {"filled": {}},
        {"seat": 3, "filled": {}},
    ],
)
def test_a_reply_that_fills_in_more_or_less_than_its_blanks_is_not_counted(change):
    gm = Phone(SETUP)
    gm.ask()
    assert not gm.follow(read_reply(LINKS["reply"])._replace(**change).link).news.is_taken
    assert (gm.state.stage, gm.state.replies) == ("waiting", ())


def test_the_secret_and_each_reply_take_128_bits():
    limits = []
    assert random_bits(lambda limit: limits.append(limit) or limit - 1) == "f" * 32
    assert limits == [2**32] * 4


@pytest.mark.parametrize(
    ("setup", "kind"),
    [
        ("rule=oac&score1=20&score2=20", "d20"),
        ("rule=yze&score1=3&score2=3", "d6"),
        ("rule=coc&score1=50&score2=50", "d100"),
        ("rule=fate&tie=reroll&score1=0&score2=0", "dF"),
    ],
)
@pytest.mark.parametrize("fixed", ["secret", "reply"])
def test_faces_are_fair_whichever_side_does_not_draw_at_random(setup, kind, fixed):
    dice, seen = random.Random(kind).randrange, {1: Counter(), 2: Counter()}
    for _ in range(600):
        secret = Secret(terms_of(parse(setup), [1], []), "0" * 32 if fixed == "secret" else random_bits(dice))
        reply = Reply(secret.challenge.id, 1, "0" * 32 if fixed == "reply" else random_bits(dice), {})
        result = revealed(secret, [reply]).result
        for seat, faces in seen.items():
            faces.update(face.value for face in result.faces(seat))
    assert all(chance_of_such_a_spread(columns(DICE[kind], faces)) > 0.001 for faces in seen.values())


def test_a_player_objects_to_another_challenge_with_the_same_fingerprint():
    player = Phone()
    twin = FOUND.secret.challenge.id[:16] + "0" * 16
    player.storage.sealed_rolls.add_result(twin, FOUND.link)
    for link in (LINKS["challenge"], FOUND.link):
        assert "not that challenge" in player.refuses(link)


def test_an_older_backup_does_not_open_a_challenge_again():
    gm = Phone(SETUP)
    challenge, backup = gm.ask(), finish(export(gm.storage))
    result = gm.reveal(LINKS["reply"], PLAYERS[0].follow(challenge).reply)
    finish(gm.storage.deleted.add(gm.storage.values.keys("sealed:")))
    finish(import_backup(gm.storage, backup))
    assert "too late" in gm.follow(FOUND.replies[0]._replace(bits="0" * 32).link).news.words
    assert (gm.reveal(), len(gm.history)) == (result, 1)


def test_a_forged_result_that_came_first_does_not_lock_the_true_one_out():
    ayla, bo = FOUND.replies
    player = a_player_who_threw(1).follow(forged(replies=[ayla, bo._replace(bits="0" * 32)]))
    assert "another result" in player.refuses(FOUND.link)
    assert player.do(shown_anyway).told.result == FOUND.result
    assert (player.state.is_mine, player.keep()) == (False, True)
