"""Sealed rolls as a GM and players use them."""

import pytest

from pyapp import games
from pyapp.formats.contests.result_links import result_link
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.formats.library.characters import Character
from pyapp.formats.setups.links import parse
from pyapp.storage.backup import export, import_backup
from pyapp.storage.restoring import restore
from pyapp.table import seats, undo
from pyapp.table.editing import with_values
from pyapp.table.sealed import telling
from pyapp.table.sealed.replying import taken_from
from pyapp.text.names import names
from pyapp.text.refusal import Refusal
from pyapp.text.sealed import invitation
from tests.shortcuts import HOSTILE_NAMES, MemoryStore, faces_of, finish
from tests.table.sealed.phone import Phone, played

DUEL = "rule=contest&name1=Ayla&stat1=Stealth&name2=Guard&score2=5"
PARTY = "rule=contest&name1=Ayla&name2=Bo&name4=Troll&score4=6&stat1=Muscle&stat2=Muscle&stat3=Muscle"


@pytest.mark.parametrize("mode", ["", "each", "sides"])
@pytest.mark.parametrize("count", [2, 12])
@pytest.mark.parametrize("rule", [*games.IDS, "house"])
def test_every_rule_and_mode_gives_everyone_the_same_result(rule, mode, count):
    score = games.game(rule).usual_score if rule != "house" else 3
    key, value = ("roll", "2d6!") if rule == "dice" else ("score", score)
    others = "&".join(f"{key}{seat}={value}" for seat in range(2, count + 1))
    gm, (player,) = played(f"rule={rule}&mode={mode}&{others}", {f"{key}1": value})
    (stored,) = gm.history.newest()
    onlooker = Phone(result_link(stored))
    assert player.follow(result_link(stored)).state.is_mine
    assert not onlooker.state.is_mine
    for phone in (gm, player, onlooker):
        assert (faces_of(phone.told.result), phone.told.result.winners) == (faces_of(stored.replay()), stored.winners)


@pytest.mark.parametrize(
    ("setup", "picked", "asked"),
    [
        (PARTY, (), (1, 2, 3)),
        (PARTY, (4,), (1, 2, 3, 4)),
        ("score1=5&score2=5", (), (1,)),
        ("score1=5&score2=5", (2,), (2,)),
        ("rule=5e&score1=15&fixed1=meet&score2=5", (), (2,)),
    ],
)
def test_blank_seats_are_asked_or_else_the_first_that_rolls(setup, picked, asked):
    gm = Phone(setup)
    gm.ask(*picked)
    assert gm.state.challenge.asked == asked


@pytest.mark.parametrize("setup", ["score1=x", "auto=1", "rule=5e&fixed2=meet&score1=3"])
def test_a_set_up_that_cannot_be_thrown_for_is_not_asked(setup):
    gm = Phone(setup)
    with pytest.raises(Refusal, match="before you ask"):
        gm.ask()
    assert not gm.storage.sealed_rolls.ids()


def test_the_chat_text_says_who_rolls_what_against_whom():
    setup = Phone(f"{PARTY}&mode=sides&side2=a&side3=a").table.setup
    assert invitation(setup, (1, 2), "", "AB").startswith("Ayla and Bo, roll Muscle against Troll!")


def test_a_player_can_change_only_the_blanks_of_their_own_seat():
    player = Phone(Phone(PARTY).ask()).type(score1=9, name1="Zed", score4=1, bonus1=5)
    player.do(seats.swapped).do(seats.with_another_seat).do(with_values, {}, {"rule": "oac"})
    assert player.type(score2=7).table.sealed.seat == 2
    assert player.reload().shows(f"{PARTY}&score2=7")
    assert {key for key in parse(player.throw()) if key[-1].isdigit()} == {"random2", "score2"}


def test_a_throw_needs_a_seat_and_a_good_score():
    player = Phone(Phone(PARTY).ask())
    with pytest.raises(Refusal, match="seat"):
        player.throw()
    assert (player.sit(1).throw(), list(player.messages)) == (None, ["score1"])
    assert (player.throw(score1="x"), list(player.messages)) == (None, ["score1"])
    assert not player.storage.sealed_rolls.ids()


def test_a_saved_character_gets_their_seat_and_score():
    player = Phone(Phone(PARTY).ask(), characters=[Character("bo", (("Muscle", "11"),))])
    assert (player.table.sealed.seat, player.seated[1]) == (2, "Bo Muscle 11")


def test_whoever_has_thrown_before_is_offered_the_same_name_seat_and_score():
    gm = Phone(PARTY)
    player = Phone(gm.ask())
    gm.reveal(player.throw(name3="Cy", score3=8))
    assert player.follow(gm.ask_again()).seated[2] == "Cy Muscle 8"
    assert player.follow(Phone("rule=contest&stat1=Wits&score2=5").ask()).seated[0] == "Cy Wits"


def test_a_challenge_gives_the_same_reply_again_in_any_tab():
    challenge, store = Phone(DUEL).ask(), MemoryStore()
    player, other_tab = Phone(challenge, store=store), Phone(challenge, store=store, seed=1)
    reply = player.throw(score1=7)
    assert other_tab.throw(score1=99) == player.reload().reply == Phone(challenge, store=store).reply == reply
    assert player.follow(reply).state.stage == "thrown"


def test_one_phone_can_throw_for_two_seats():
    gm = Phone(PARTY)
    player = Phone(gm.ask())
    replies = player.throw(score1=3), player.sit(2).throw(score2=4)
    assert player.follow(gm.reveal(*replies)).state.thrown == [1, 2]


def test_hidden_scores_are_in_the_result_and_not_in_the_challenge():
    gm = Phone("rule=5e&name2=Baron&score2=777&bonus2=555[Crown]&edge2=1&score3=888&hide=1")
    challenge = gm.ask()
    shown = {key: value for key, value in parse(challenge).items() if key not in ("seal", "checksum")}
    assert shown == parse("asked=1&withheld=2,3&rule=5e&name2=Baron&score3=&v=4")
    player = Phone(challenge)
    assert player.follow(gm.reveal(player.throw(score1=2))).seated == ["2", "Baron 777", "888"]


def test_who_does_not_throw_sits_out_or_is_rolled_for_and_is_named():
    gm = Phone(f"{PARTY}&score3=4")
    gm.reveal(Phone(gm.ask(3)).throw(score2=5))
    assert [*names(gm.told.result.setup).values()] == ["Bo", "#3", "Troll"]
    assert (
        telling.absent(gm.state.revealed) == "Player 3 did not throw, so Tussle did. Ayla did not throw, and sat out."
    )


@pytest.mark.parametrize("setup", ["name1=Ayla", "name1=Ayla&mode=each&score3=5", "name1=Ayla&mode=sides&score3=5"])
def test_a_contest_waits_for_one_without_whom_there_is_none(setup):
    gm = Phone(setup)
    challenge = gm.ask()
    with pytest.raises(Refusal, match="Nobody has thrown"):
        gm.reveal()
    with pytest.raises(Refusal, match="without Ayla"):
        gm.reveal(Phone(challenge, seed=2).throw(score2=5))
    gm.reveal(Phone(challenge, seed=1).throw(score1=5))
    assert len(gm.history) == 1


def test_a_second_or_late_reply_changes_nothing_and_says_so():
    gm = Phone(PARTY)
    challenge = gm.ask()
    first, second, late = (Phone(challenge, seed=n).throw(**{f"score{seat}": 5}) for n, seat in enumerate((1, 1, 2)))
    said = [gm.follow(reply).news.words for reply in (first, first, second)]
    result = gm.reveal()
    said += [gm.follow(reply).news.words for reply in (late, first)]
    for words, part in zip(said, ("has thrown", "already in", "second", "too late", "rolled already"), strict=True):
        assert part in words
    assert (gm.reveal(), len(gm.history), parse(first)["random1"] in result) == (result, 1, True)


def test_two_tabs_reveal_one_result():
    store = MemoryStore()
    gm = Phone(PARTY, store=store)
    challenge = gm.ask()
    gm.follow(Phone(challenge).throw(score1=5))
    other_tab = Phone(challenge, store=store, seed=1)
    assert gm.reveal() == other_tab.reveal()
    assert len(other_tab.history) == 1


def test_a_reply_in_another_browser_is_kept_to_be_copied():
    reply = Phone(Phone(DUEL).ask()).throw(score1=7)
    stranger = Phone(reply)
    assert (stranger.state.stage, stranger.table.sealed.link, stranger.storage.values.keys("")) == (
        "elsewhere",
        reply,
        [],
    )


@pytest.mark.parametrize("wrapped", ["{}.", "({})", "<{}>", "[throw]({}), ok", "{}\u00a0", 'href="{}"'])
@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_replies_are_picked_out_of_a_chat(wrapped, name):
    gm = Phone(PARTY)
    challenge = gm.ask()
    one, other = Phone(challenge).throw(name3=name, score3=5), Phone(challenge, seed=1).throw(score1=4)
    links = (challenge, one, other.replace("&", "&amp;"), one, other[:60])
    chat = "\n[20:15] Bo: ".join(wrapped.format(f"https://tussle.example/#{link}") for link in links)
    assert [news.is_taken for _, news in finish(taken_from(chat, gm.storage))] == [True, True, False]
    gm.reveal()
    assert gm.seated == ["Ayla Muscle 4", f"{name} Muscle 5", "Troll 6"]


def test_nobodys_own_table_is_disturbed():
    own = "rule=oac&name1=Mine&score1=3&score2=4&first=3"
    gm, player = Phone(DUEL), Phone(own)
    player.roll()
    tables = gm.table, player.table
    result = gm.reveal(player.follow(gm.ask()).throw(score1=7))
    player.follow(result).keep()
    for phone, before in zip((gm, player), tables, strict=True):
        assert undo.own(phone.reload().table)._replace(rolls=0) == before._replace(rolls=0)


@pytest.mark.parametrize("length", ["first=2", "lead=2"])
def test_a_series_is_sealed_contest_by_contest_and_counts_on_the_gms_table(length):
    gm, player = Phone(f"{DUEL}&{length}"), Phone(seed=1)
    challenges = [gm.ask()]
    gm.reveal(player.follow(challenges[0]).throw(score1=50))
    challenges.append(gm.reload().ask_again())
    assert gm.wins == (1, 0)
    gm.reveal(player.follow(challenges[1]).throw())
    assert (gm.wins, gm.series_news) == ((2, 0), "The series goes to Ayla, 2–0.")
    assert len({parse(link)["seal"] for link in challenges}) == 2
    assert gm.do(undo.own).wins == (2, 0)


def test_a_backup_carries_open_challenges_and_throws_and_a_deletion_can_be_undone():
    gm, moved, new_phone = Phone(PARTY), Phone(seed=5), Phone(seed=6)
    challenge = gm.ask()
    player = Phone(challenge)
    gm.follow(player.throw(score1=5))
    assert str(finish(import_backup(moved.storage, finish(export(gm.storage))))) == "Added 1 sealed roll."
    finish(import_backup(new_phone.storage, finish(export(player.storage))))
    (id,) = moved.storage.sealed_rolls.open_ids()
    deletion = finish(moved.storage.deleted.add(moved.storage.sealed_rolls.keys(id)))
    assert not moved.storage.sealed_rolls.ids()
    assert str(finish(restore(moved.storage, deletion))) == "Restored 1 sealed roll."
    assert new_phone.follow(moved.follow(challenge).reveal()).state.is_mine
    assert str(finish(import_backup(gm.storage, finish(export(moved.storage))))).startswith("Added 1 contest. Updated")
    assert gm.reveal() == moved.reveal()


def test_a_torn_step_is_mended_by_a_backup():
    gm = Phone(DUEL)
    challenge, backup = gm.ask(), finish(export(gm.storage))
    (key,) = gm.storage.values.keys("sealed:")
    gm.storage.values.write(key, gm.storage.values.get(key).replace("score2=5", "score2=6"))
    assert gm.storage.sealed_rolls.get(gm.state.challenge.id) is None
    assert str(finish(import_backup(gm.storage, backup))) == "Mended 1 sealed roll."
    assert gm.follow(challenge).state.is_gm


def test_an_amended_contest_is_no_longer_sealed():
    gm, (player,) = played(DUEL, {"score1": 7})
    sealed = gm.state.revealed.link
    gm.amend(gm.state.contest_id, bonus1="+50")
    link = result_link(gm.history.get(gm.state.contest_id))
    assert (bool(gm.state.amended), gm.told.result.winners, parse(link)["amended"]) == (True, ("1",), "1")
    assert player.follow(link).table.sealed is None
    assert not gm.follow(sealed).state.amended
    assert not gm.keep()


def sources(phone):
    return [line.rpartition(",")[2] for line in finish(history_csv(phone.history.each())).splitlines()[1::2]]


def test_a_result_from_a_link_is_kept_once_and_marked():
    gm, (player,) = played(DUEL, {"score1": 7})
    plain = "score1=18&score2=10&dice1=10&from1=e&dice2=6&won=1"
    for link in (gm.state.revealed.link, plain, "score1=18&score2=10&dice1=10&dice2=7&won=1&amended=1"):
        assert [player.follow(link).keep(), player.follow(f"{link}.").keep()] == [True, False]
    assert sources(player) == ['"sealed"', '"unchecked link"', '"unchecked link"']
    amended, entered, _ = player.history.newest()
    assert (amended.amended, entered.amended, entered.faces(1)[0].entered) == (True, False, True)
    restored = Phone(seed=9)
    finish(import_backup(restored.storage, finish(export(player.storage))))
    assert not restored.follow(plain).keep()


def test_ones_own_result_is_not_kept_again_from_its_link():
    gm = Phone("score1=9&score2=9")
    assert not gm.follow(result_link(gm.history.get(gm.roll()))).keep()


def test_a_hidden_opponent_is_not_asked_after_a_swap():
    gm = Phone("rule=contest&name1=Mira&score1=7&name2=Baron&score2=13&hide=1").do(seats.swapped)
    keys = parse(gm.ask())
    assert (keys["asked"], keys["withheld"], keys.get("score1"), keys["score2"]) == ("2", "1", None, "7")


def test_the_gm_is_told_whether_roll_can_go_on_without_the_rest():
    for setup, can_go_on in ((PARTY, True), ("name1=Ayla", False)):
        gm = Phone(setup)
        assert gm.follow(Phone(gm.ask()).throw(score1=5)).state.can_go_on is can_go_on


def test_no_reply_is_taken_that_would_leave_the_result_too_long_for_a_link():
    gm, long = Phone("score12=&rule=yze"), "龍" * 60
    challenge = gm.ask()
    for seat in range(1, 13):
        gm.follow(Phone(challenge, seed=seat).throw(**{f"name{seat}": long, f"stat{seat}": long, f"score{seat}": 30}))
    assert "would not fit" in gm.news.words
    assert Phone(gm.reveal()).told


def test_a_renamed_character_is_offered_under_the_new_name():
    player = Phone(Phone(DUEL).ask(), characters=[Character("Aila", (("Wits", "9"),))])
    player.throw(score1=7)
    assert player.follow(Phone("stat1=Wits&score2=5").ask()).seated[0] == "Aila Wits 9"
