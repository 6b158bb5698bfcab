"""What a wiki's card shows under `hide=1`, and from whose side it tells a result."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp import games
from pyapp.formats.setups.links import parse, spell
from pyapp.table import hiding, seats, story
from pyapp.text.verdicts import headline, marks, reasons, spoken
from pyapp.ui.share.messages import hidden_result_message, result_message, shareable
from pyapp.ui.table import outcomes
from tests.shortcuts import loaded, seeded
from tests.table.gm import Gm

TEXTS = "title=Gate&win=In&lose=Out"


def card(link, **more):
    return Gm(link, in_wiki=True, **{"characters": ()} | more)


def drawn(gm):
    """All that follows from a roll: on the seats from the throw to the rest, in the verdict, aloud, and in Share."""
    table, result, hidden = gm.table, gm.told.result, hiding.hidden_seats(gm.table)
    look = outcomes.Look(outcomes.can_be_solid(result), hidden, can_change=False, places={})
    on_the_seats = [
        (
            outcomes.tumbling(result, seat, first=True),
            outcomes.first_at_rest(result, seat, is_hidden=seat in hidden),
            outcomes.landed(result, table.setup, seat, look),
        )
        for seat in table.setup.seats
    ]
    words = headline(result, True), reasons(result, hidden), spoken(result, hidden), marks(result)
    return on_the_seats, words, len(result.rounds), hidden_result_message(table, result)


def scores_for(rule):
    """From the lowest to the highest that a monster might have."""
    game = games.game(rule)
    if game.rule.takes_notation:
        return ["1d4", "2d6", "3d6+2", "1d20", "5d10cs>=6"]
    highest = 30 if game.rule.pool else 4 * max(game.usual_score, 2)
    return list(game.rule.scores or range(1, highest + 1))


@pytest.mark.parametrize("rule", games.IDS)
@settings(max_examples=25)
@given(data=st.data())
def test_two_cards_that_differ_only_in_a_hidden_score_look_alike_but_for_who_wins(rule, data):
    key = "roll" if games.game(rule).rule.takes_notation else "score"
    scores = st.sampled_from(scores_for(rule))
    own, seed, secrets = (
        data.draw(scores),
        data.draw(st.integers()),
        data.draw(st.lists(scores, min_size=4, max_size=4)),
    )
    tie = data.draw(st.sampled_from(games.game(rule).rule.ties))
    you, monster, more = data.draw(
        st.sampled_from([(1, 2, ""), (2, 1, ""), (2, 1, "you=2"), (1, 2, "mode=each&{0}"), (1, 2, "mode=sides&{0}")])
    )
    looks = {}
    for secret in secrets:
        link = f"hide=1&rule={rule}&tie={tie}&{more.format(f'{key}3={own}')}".replace("+", "%2B")
        gm = card(f"{link}&{key}{you}=&{key}{monster}={str(secret).replace('+', '%2B')}", dice=seeded(seed))
        assert gm.type(**{f"{key}{you}": own}).roll()
        result = gm.told.result
        in_view = str([[face.value for face in result.faces(seat)] for seat in result.setup.seats])
        who_wins = tuple(map(result.standing, result.setup.seats))
        assert looks.setdefault((in_view, who_wins), drawn(gm)) == drawn(gm)


def test_under_mythras_the_readers_own_roll_does_not_show_what_was_taken_off_it():
    weak, strong = (card(f"hide=1&rule=mythras&score1=60&score2={skill}", dice=loaded(50, 70)) for skill in (90, 130))
    weak.roll()
    strong.roll()
    assert drawn(weak) == drawn(strong)
    assert reasons(strong.told.result, {2}) == ["Player 1 has a roll of 50."]


def test_a_tie_does_not_show_since_it_would_tell_the_score():
    tied = card("hide=1&score1=12&score2=15", dice=loaded(4, 7, 3, 19))
    at_once = card("hide=1&score1=12&score2=16", dice=loaded(3, 19))
    assert len(tied.history.get(tied.roll()).replay().rounds) == 2
    at_once.roll()
    assert drawn(tied) == drawn(at_once)


@pytest.mark.parametrize("in_wiki", [True, False])
@pytest.mark.parametrize(
    "fault",
    [
        "score2=1234",
        "score2=12x34",
        "score2=9&bonus2=1234z",
        "rule=yze&score2=34",
        "rule=swade&score2=34",
        "score2=9&roll2=34d6",
    ],
)
def test_no_message_quotes_a_hidden_value(fault, in_wiki):
    gm = Gm(f"hide=1&score1=6&{fault}", in_wiki=in_wiki)
    assert gm.roll() is None
    assert gm.messages
    assert "34" not in str(gm.messages)


@pytest.mark.parametrize(
    ("link", "hidden"),
    [
        ("score2=16", {2}),
        ("score1=16&name2=", {1}),
        ("score1=16&score2=9", {2}),
        ("score1=16&score2=9&you=2", {1}),
        ("score1=16&score2=9&score3=", {1, 2}),
        ("score1=16&score2=9&score3=&you=2", {1}),
        ("mode=sides&score2=9&score3=8&side3=a", {2}),
        ("mode=sides&score1=9&score2=8&score3=7&you=3", {1}),
        ("score1=16&score2=9&you=3", {1, 2}),
        ("name1=Troll", set()),
    ],
)
def test_the_readers_seats_are_never_hidden_and_all_others_stay_so(link, hidden):
    gm = card(f"hide=1&{link}")
    assert hiding.hidden_seats(gm.table) == hidden
    gm.type(**{f"score{seat}": 12 for seat in gm.table.setup.seats if not gm.table.at(seat).get("score")})
    assert hiding.hidden_seats(gm.reload().table) == hidden


def test_a_saved_character_in_the_blank_seat_does_not_uncover_the_monster():
    gm = Gm("hide=1&score1=16&name2=Ayla&stat2=Muscle", in_wiki=True)
    assert (gm.table.at(2).get("score"), hiding.hidden_seats(gm.table)) == ("14", {1})


@pytest.mark.parametrize(
    ("link", "ending", "text"),
    [
        ("dice1=6,6&dice2=1,1", "win", "In"),
        ("dice1=6,6&dice2=1,1&you=2", "lose", "Out"),
        ("dice1=1,1&dice2=6,6&you=2", "win", "In"),
        ("dice1=3,3&dice2=3,3", "draw", "Out"),
        ("dice1=3,3&dice2=3,3&draw=Stuck", "draw", "Stuck"),
        ("score3=5&dice1=3,3&dice2=3,3&dice3=1,1&draw=Stuck&you=3", "lose", "Out"),
        ("mode=each&score3=5&dice1=3,3&dice2=6,6&dice3=1,1&you=2", "win", "In"),
        ("mode=sides&score3=5&dice1=3,3&dice2=6,6&dice3=1,1&you=3", "win", "In"),
        ("dice1=6,6&dice2=1,1&first=2", None, ""),
    ],
)
def test_the_ending_and_its_text_are_the_readers_and_share_takes_no_other_text(link, ending, text):
    gm = card(f"rule=contest&score1=5&score2=5&once=1&{TEXTS}&{link}")
    contest, find = gm.history.get(gm.roll()), gm.history.cached
    assert story.ending(gm.table, gm.told.result, find) == ending
    assert story.authors_text(gm.table, gm.told.result, find) == text

    link = result_message("", contest, story.card_fields(gm.table, find)).rpartition("#")[2]
    assert {"In", "Out", "Stuck"} & set(parse(link).values()) == {text} - {""}
    friend = card(link)
    assert story.authors_text(friend.table, friend.told.result, find) == text


def test_a_series_ends_from_the_readers_side():
    gm = card(f"rule=contest&score1=1&score2=50&first=2&you=2&{TEXTS}")
    gm.roll()
    gm.roll()
    assert story.ending(gm.table, gm.told.result, gm.history.cached) == "win"


def test_a_readers_seat_that_is_not_there_stops_the_roll():
    gm = card("score1=5&score2=5&you=3")
    assert gm.roll() is None
    assert "from 1 to 2" in gm.messages["you"]


def test_the_reader_stays_the_reader_through_a_swap():
    assert Gm("name1=Troll&score2=&you=2").do(seats.swapped).table.settings["you"] == "1"


def test_a_cards_ruling_holds_for_every_roll():
    gm = card("score1=1&score2=20&auto=1")
    assert [gm.history.get(gm.roll()).replay().verdicts[0].decided_by for _ in range(2)] == ["ruling"] * 2


def test_the_readers_new_name_or_seat_keeps_the_authors_texts_and_the_monsters_name_does_not():
    gm = Gm("name1=Ogre&score1=17&name2=Ayla&score2=5&hide=1&you=2&win=Yes").type(name2="Bo").do(seats.swapped)
    assert (gm.table.settings, hiding.hidden_seats(gm.table)) == ({"hide": "1", "you": "1", "win": "Yes"}, {2})
    assert "win" not in gm.type(name2="Imp").table.settings


@pytest.mark.parametrize("swaps", [0, 1])
def test_a_shared_set_up_hides_whom_the_table_hides(swaps):
    gm = Gm("name1=Ayla&score1=5&name2=Ogre&score2=17&hide=1")
    table = gm.do(seats.swapped).table if swaps else gm.table
    assert hiding.hidden_seats(Gm(spell(shareable(table.fields) | hiding.link_fields(table))).table) == {2 - swaps}
