"""Random evenings, against the six things that are always true of the table (docs/architecture.md).

Each rival is marked by an ability, Left or Right, which goes with them through swaps and stand-ins and into each stored
contest. So the standing can be counted here without the table's own bookkeeping.
"""

import re
from contextlib import contextmanager
from itertools import accumulate

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pyapp.core.amending import dice_of
from pyapp.core.bonus import Modifier
from pyapp.formats.contests.result_links import result_link, shared_result
from pyapp.formats.fields import SEAT_OF
from pyapp.formats.library.characters import Character
from pyapp.formats.setups.links import parse
from pyapp.storage.restoring import restore
from pyapp.table import bonuses, casting, dice_moves, lasting, seats, series, story, undo
from pyapp.table.editing import cleared, ignoring, with_rule, with_series_length, with_setting
from pyapp.table.parties import colour_at, colour_in, party_of
from pyapp.table.picks import Abilities, Picks
from pyapp.table.problems import can_be_ignored, problems
from pyapp.table.rolling import flicked, landed
from pyapp.table.value import RealDice, Visit
from pyapp.text.names import names
from tests.shortcuts import faces_of, finish
from tests.table.gm import Gm
from tests.table.sealed.phone import Phone

MARKS = "stat1=Left&stat2=Right"
SETUPS = [
    f"rule=contest&score1=5&score2=5&first=2&{MARKS}",
    f"name1=Ayla&name2=Troll&score2=10&first=3&{MARKS}",
    f"rule=5e&tie=reroll&score1=2&score2=2&dice1=7,7&dice2=7&first=2&{MARKS}",
    f"rule=contest&mode=sides&first=2&name1=Imp&name2=Imp&score1=5&score2=4&score3=4&stat3=Right&{MARKS}",
    f"rule=contest&name1=Bram&score1=5&score2=5&lead=2&{MARKS}",
    f"rule=contest&name1=Ayla&name2=Imp&name3=Imp&score1=1&score2=9&score3=5&score4=5&{MARKS}",
    f"mode=each&score1=3&score2=3&score3=3&stat3=Right&title=Gate&{MARKS}",
    f"rule=house&house=Brawl&die=d4&score1=1&score2=x&first=2&ties=actor&{MARKS}",
]
RESULTS = ["score1=18&score2=10&dice1=10&dice2=6&won=1", "score1=18&score2=10&dice1=10&dice2=6&won=2"]
PARTY = [Character(name, (("Left", "6"), ("Right", "7"))) for name in ("Ayla", "Bram")]

NAMES = st.sampled_from(["", "Ayla", "Bram", "Imp", "שרה"])
ANY = st.integers(0, 11)


def marks_of(setup):
    """By party, or None unless each of the two has a mark of its own."""
    pairs = {(party_of(setup, seat), setup.at(seat).stat) for seat in setup.seats}
    return dict(pairs) if sorted(mark for _, mark in pairs) == ["Left", "Right"] else None


def at_stake(table):
    dice = table.phase if isinstance(table.phase, RealDice) and table.phase.has_faces else None
    return table.fields, table.series, dice


def without_wounds(table):
    """They follow their contestants from table to table."""
    return {key: kept for key, value in table.fields.items() if (kept := re.sub(r"-1\[Wound \d+\]", "", value))}


def wounds_of(table):
    """Of all who have a name, seated or not."""
    seated = [lasting.lasting_of(one) for one in table.contestants if one.known_as]
    return {wound for theirs in (*seated, *(one.lasting for one in table.away)) for wound in theirs}


def has_all_of(table, other):
    """Its series may have gone on since."""
    is_same = (without_wounds(table), at_stake(table)[2]) == (without_wounds(other), at_stake(other)[2])
    return is_same and set(other.series) <= set(table.series)


class Evening(RuleBasedStateMachine):
    @initialize(link=st.sampled_from(SETUPS))
    def sit_down(self, link):
        self.gm = Gm(link, characters=PARTY)
        self.stored = {}  # each contest as it was last rolled or amended
        self.deletions = []
        self.wounds = self.sealed = 0

    @property
    def table(self):
        return self.gm.table

    def seat(self, number):
        return number % len(self.table.contestants) + 1

    def contest(self, number):
        ids = self.gm.history.ids()
        return ids[number % min(len(ids), 3)]

    @contextmanager
    def series_holds(self):
        before = [one.contest_id for one in self.table.series]
        yield
        assert [one.contest_id for one in self.table.series] == before

    @contextmanager
    def way_back(self, heals=False):
        """5. Nothing goes without a way back, and a wound does not go at all."""
        before = undo.own(self.table)
        yield
        assert heals or wounds_of(before) <= wounds_of(undo.own(self.table))
        if not undo.is_blank(before) and at_stake(undo.own(self.table)) != at_stake(before):
            assert self.table.offers_undo
            assert has_all_of(undo.undone(self.gm.reloaded()), before)

    @rule(number=ANY, key=st.sampled_from(["score", "bonus"]), text=st.sampled_from(["", "1", "5", "9", "x"]))
    def type(self, number, key, text):
        with self.series_holds():
            self.gm.type(**{f"{key}{self.seat(number)}": text})

    @rule(number=ANY, name=NAMES)
    def rename(self, number, name):
        with self.series_holds():
            self.gm.type(**{f"name{self.seat(number)}": name})

    @rule()
    def swap(self):
        with self.series_holds():
            self.gm.do(seats.swapped)

    @rule(number=ANY, name=NAMES.filter(bool))
    def seat_a_stand_in(self, number, name):
        with self.series_holds(), self.way_back():
            self.gm.do(casting.with_character, self.seat(number), name, self.gm.find)

    @rule(others=st.lists(NAMES.filter(bool), min_size=1, max_size=3), divider=st.integers(0, 2))
    def seat_a_cast(self, others, divider):
        picks = Picks((f"Newcomer {self.table.next_id}", *others), divider)
        with self.way_back():
            self.gm.do(casting.with_cast, picks, Abilities("Left", "Right"), self.gm.find)

    @precondition(lambda self: len(self.table.contestants) < 5)
    @rule()
    def add(self):
        self.gm.do(seats.with_another_seat)

    @precondition(lambda self: len(self.table.contestants) > 2)
    @rule(number=ANY)
    def remove(self, number):
        with self.way_back():
            self.gm.do(seats.without_seats, [self.seat(number)])

    @rule(number=ANY, given=st.sampled_from([{"fixed": "meet"}, {"bonus": "+1d4"}, {"bonus": "+3"}, None]))
    def give(self, number, given):
        with self.series_holds():
            if given:
                self.gm.do(bonuses.given, self.seat(number), given)
            else:
                self.gm.do(bonuses.with_ruling_toggled, self.seat(number))

    @rule(number=ANY)
    def tap_a_chip(self, number):
        with self.way_back(heals=True):
            if self.table.setup.mode == "sides":
                self.gm.do(with_setting, "mode", "")
            elif self.table.series:
                self.gm.do(with_setting, "lead" if self.table.setup.lead else "first", "")
            elif modifiers := self.table.setup.at(self.seat(number)).bonus.modifiers:
                self.gm.do(bonuses.taken_off, self.seat(number), number % len(modifiers))

    @precondition(lambda self: len(self.table.contestants) == 2 or self.table.setup.mode == "sides")
    @rule(length=st.sampled_from([-2, -1, 1, 2]))
    def set_a_series(self, length):
        with self.series_holds():
            self.gm.do(with_series_length, length)

    @rule(number=ANY, modifier=st.sampled_from([Modifier("+3"), Modifier("+1d4"), None]))
    def add_a_modifier(self, number, modifier):
        """Or else a wound, with a label that no other has."""
        seat, self.wounds = self.seat(number), self.wounds + 1
        before = lasting.modifiers_of(self.table.at(seat))
        added = modifier or Modifier("-1", f"Wound {self.wounds}")
        with self.series_holds():
            self.gm.do(bonuses.added, [seat], [added], lasts=not modifier)
        assert before is None or self.table.setup.at(seat).bonus.modifiers == (*before, added)

    @rule(hide=st.sampled_from(["", "1"]))
    def hide_the_opponents(self, hide):
        with self.series_holds():
            self.gm.do(with_setting, "hide", hide)

    @precondition(lambda self: self.gm.told and seats.last_placed(self.gm.told.result))
    @rule()
    def drop_the_last(self):
        with self.way_back():
            self.gm.do(seats.without_seats, seats.last_placed(self.gm.told.result), "last place")

    @precondition(lambda self: len(self.gm.history))
    @rule(number=ANY, which=ANY, sets=st.booleans())
    def change_a_die(self, number, which, sets):
        """2. It leaves the set-up for the next roll alone."""
        id, before = self.contest(number), at_stake(self.table)
        if dice := list(dice_of(self.stored[id].replay()).items()):
            spot, one = dice[which % len(dice)]
            change = {"picked": (spot,), "face": one.face.value % 4 + 1 if sets else None}
            asking = self.gm.amend(id, **change)
            while asking:
                asking = self.gm.amend(id, asking=asking, **change)
            assert (at_stake(self.table), self.gm.history.get(id).setup()) == (before, self.stored[id].setup())
            self.stored[id] = self.gm.history.get(id)

    @rule(id=st.sampled_from(["oac", "contest", "5e", None]))
    def change_the_rule_or_clear(self, id):
        if id:
            self.gm.do(with_rule, {"rule": id})
            return
        with self.way_back():
            self.gm.do(cleared)

    @rule(times=st.integers(1, 2), mend=st.booleans())
    def roll(self, times, mend):
        """6. Whatever stops a roll is on the screen, with the control that mends it."""
        for _ in range(40 if mend else times):
            kept = len(self.gm.history)
            if id := self.gm.roll():
                self.stored[id] = self.gm.history.get(id)
                assert bool(self.table.series and self.table.series[-1].contest_id == id) == bool(
                    self.table.setup.has_series
                )
                if not (times := times - 1):
                    return
                continue
            assert len(self.gm.history) == kept
            assert self.gm.messages or any(map(self.gm.boxes, self.table.setup.seats))
            if mend and self.gm.messages:
                self.mend(next(iter(self.gm.messages)))
        assert not mend, self.gm.messages

    @rule(numbers=st.lists(ANY, min_size=1, max_size=3), reloads=st.booleans())
    def flick(self, numbers, reloads):
        """The first decides all, whatever follows it."""
        kept = len(self.gm.history)
        self.gm.do(flicked, self.seat(numbers[0]), self.gm.history, self.gm.dice)
        if self.table.phase != "tumbling":
            assert len(self.gm.history) == kept
            return
        id = self.table.last.contest_id
        self.stored[id] = self.gm.history.get(id)
        for number in numbers[1:]:
            self.gm.do(flicked, self.seat(number), self.gm.history, self.gm.dice)
        assert self.table.held.isdisjoint(map(self.seat, numbers))
        self.gm.table = self.gm.reloaded() if reloads else landed(self.table)
        assert (len(self.gm.history), self.gm.told.contest, self.table.held) == (kept + 1, self.stored[id], set())

    def mend(self, key):
        if can_be_ignored(self.table, key):
            self.gm.do(ignoring, key)
        elif key.startswith("dice"):
            assert self.gm.boxes(SEAT_OF[key])
            while box := next((box for box in self.gm.boxes(SEAT_OF[key]) if box.text), None):
                self.gm.do(dice_moves.typed, SEAT_OF[key], box.slot, "")
        else:
            assert key.startswith("score")
            self.gm.type(**{key: "4"})

    @rule(faces=st.lists(st.sampled_from(["3", "3", "4", "1", "21"]), min_size=1, max_size=4))
    def type_real_dice(self, faces):
        with self.series_holds():
            self.gm.enter()
            boxes = [(seat, box) for seat in self.table.setup.seats for box in self.gm.boxes(seat) if box.kind != "sum"]
            for (seat, box), face in zip(boxes, faces, strict=False):
                self.gm.do(dice_moves.typed, seat, box.slot, face)

    @precondition(lambda self: isinstance(self.table.phase, RealDice))
    @rule()
    def start_over(self):
        with self.way_back():
            self.gm.do(dice_moves.toggled)

    @precondition(lambda self: len(self.gm.history))
    @rule(number=ANY, seat=st.integers(1, 2), bonus=st.sampled_from([-7, 7]))
    def amend(self, number, seat, bonus):
        """2. It leaves the set-up for the next roll alone."""
        id, before = self.contest(number), at_stake(self.table)
        change = {f"bonus{seat}": str(self.stored[id].setup().at(seat).bonus.number + bonus)}
        asking = self.gm.amend(id, **change)
        while asking:
            asking = self.gm.amend(id, asking=asking, **change)
        assert at_stake(self.table) == before
        old, new = self.stored[id].setup(), self.gm.history.get(id).setup()
        assert [one for one in old.seats if old.at(one) != new.at(one)] == [seat]
        assert old._replace(contestants=()) == new._replace(contestants=())
        self.stored[id] = self.gm.history.get(id)

    @precondition(lambda self: len(self.gm.history))
    @rule(number=ANY)
    def delete(self, number):
        self.deletions.append(self.gm.delete(self.contest(number)))

    @precondition(lambda self: self.deletions)
    @rule()
    def restore(self):
        finish(restore(self.gm.storage, self.deletions.pop()))

    @rule(link=st.sampled_from(SETUPS + RESULTS))
    def follow_a_link(self, link):
        with self.way_back():
            self.gm.follow(link)

    @rule(is_gm=st.booleans())
    def play_a_sealed_roll(self, is_gm):
        """With a phone that shares this one's storage. The table that waits behind it is as it was."""
        before = undo.own(self.table)
        here = Phone(store=self.gm.storage.values.local_storage, seed=len(self.stored))
        there = Phone(seed=-1)
        here.table = self.table
        gm, player = (here, there) if is_gm else (there, here)
        challenge = Phone(
            "rule=contest&name1=Far&score2=5", store=gm.storage.values.local_storage, seed=self.sealed
        ).ask()
        self.sealed += 1
        gm.storage.refresh()
        player.follow(gm.reveal(player.follow(challenge).throw(score1=7))).keep()
        self.gm.storage.refresh()
        contest_id = here.looked_at().state.contest_id
        self.stored[contest_id] = self.gm.history.get(contest_id)
        self.gm.table = undo.own(here.table)
        assert at_stake(self.table) == at_stake(before)

    @rule()
    def open_a_gift(self):
        before = at_stake(self.table), self.gm.told
        assert self.gm.follow("give=abc&v=2").reloaded().gift == "abc"
        assert (at_stake(self.table), self.gm.told) == before
        self.gm.table = self.table._replace(gift="")

    @precondition(lambda self: undo.own(self.table).earlier)
    @rule(number=ANY)
    def bring_back(self, number):
        before, earlier = undo.own(self.table), undo.own(self.table).earlier
        self.gm.do(undo.undone, number % len(earlier))
        assert has_all_of(self.table, earlier[number % len(earlier)].table)
        tables = [self.table, *(one.table for one in self.table.earlier)]
        assert undo.is_blank(before) or any(has_all_of(table, before) for table in tables)

    @rule()
    def reload(self):
        with self.series_holds():
            self.gm.reload()

    @invariant()
    def the_cards_the_history_and_a_shared_link_tell_one_story(self):
        """1."""
        if not (told := self.gm.told):
            return
        setup, seats = self.table.setup, self.table.setup.seats
        assert names(told.result.setup) == names(setup)
        if told.contest:
            stored = self.gm.history.get(told.contest.contest_id)
            shared = shared_result(parse(result_link(stored)))
            assert told.result.winners == stored.winners == shared.winners
            assert faces_of(told.result) == faces_of(shared)
            assert stored.names == names(setup) == names(shared.setup)
            assert [colour_in(stored, seat) for seat in seats] == [colour_at(setup, seat) for seat in seats]

    @invariant()
    def no_move_changes_a_contest_that_has_been_rolled(self):
        """2."""
        assert all(self.gm.history.get(id) == self.stored[id] for id in self.gm.history.ids())

    @invariant()
    def the_standing_is_the_count_of_its_stored_contests(self):
        """3."""
        setup = self.table.setup
        if not series.is_a_series(setup):
            assert not self.table.series
            return
        contests = list(
            filter(
                None, (self.gm.history.get(one.contest_id) for one in series.running(self.table, self.gm.history.get))
            )
        )
        decided = [contest for contest in contests if contest.winners != ("none",)]
        assert sum(self.gm.wins) == len(decided)
        assert bool(self.gm.series_news) == (
            self.has_been_won(decided) if setup.lead else max(self.gm.wins) >= setup.first
        )
        if (now := marks_of(setup)) and all(marks_of(contest.setup()) for contest in decided):
            won = [marks_of(contest.setup())[contest.winners[0]] for contest in decided]
            assert self.gm.wins == tuple(won.count(now[party]) for party in sorted(now))

    def has_been_won(self, decided):
        """Under a lead: at any point, since an amendment may have ended it earlier."""
        swapped = {one.contest_id: one.swapped for one in self.table.series}
        pulls = [1 if (one.winners[0] in "1a") != swapped[one.contest_id] else -1 for one in decided]
        return any(abs(ahead) >= self.table.setup.lead for ahead in accumulate(pulls))

    @invariant()
    def a_reload_shows_what_was_there(self):
        """4."""

        def seen(table):
            find = self.gm.history.cached
            stops = {key: str(why) for key, why in problems(table).items()}
            own = at_stake(undo.own(table)) if isinstance(table.phase, Visit) else table.phase
            return (
                at_stake(table),
                own,
                story.on_the_cards(table, find),
                story.last_roll(table, find),
                stops,
                table.offers_undo,
                lasting.by_name(undo.own(table)),
            )

        assert seen(self.gm.reloaded()) == seen(self.table)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=120, stateful_step_count=40)
