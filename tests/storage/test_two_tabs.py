"""Random evenings in two tabs, with storage that can refuse any write. Nothing may be lost but on purpose."""

import random

import pytest

from pyapp.formats.contests.amending import Amendment
from pyapp.formats.library.characters import Character
from pyapp.formats.setups.form import read_form
from pyapp.storage.backup import export, import_backup
from pyapp.storage.restoring import restore
from pyapp.text.refusal import Refusal
from tests.formats.samples import any_setup
from tests.shortcuts import Clock, MemoryStore, finish, first_throws, storage

SETUPS = [fields for fields in map(any_setup, range(30)) if "score5" not in fields]


class FailingStore(MemoryStore):
    def __init__(self, pick, failing, quota):
        super().__init__(quota=quota)
        self.pick, self.failing = pick, failing

    def set(self, key, value):
        return self.pick.random() >= self.failing and super().set(key, value)


def facts(contest):
    return {key: value for key, value in contest.fields.items() if key not in ("note", "v")}


class Evening:
    """Does as players do, and writes down all that they were told had been done."""

    def __init__(self, seed, failing, quota):
        self.pick, self.clock = random.Random(seed), Clock()
        self.store = FailingStore(self.pick, failing, quota)
        self.tabs = [storage(self.store, clock=self.clock, seed=tab) for tab in (1, 2)]
        self.versions, self.notes, self.scores = {}, set(), set()
        self.seen, self.backups = [], []  # contests as a sheet showed them once; files

    def step(self, number):
        self.clock.now += self.pick.choice([0, 1, 60, -600])
        which = self.pick.randrange(2)
        tab = self.tabs[which]
        if self.pick.random() < 0.1 and not (tab.unsaved or tab.values.held_parts):  # a reload
            tab = self.tabs[which] = storage(self.store, clock=self.clock, seed=100 + number)
        if self.pick.random() < 0.5:  # else the other tab's news has not come yet
            tab.refresh()
        acts = [
            self.roll,
            self.amend,
            self.note,
            self.note,
            self.character,
            self.delete,
            self.restore,
            self.export,
            self.take_in,
        ]
        try:
            self.pick.choice(acts if self.seen else acts[:1])(tab, number)
        except Refusal:
            return

    def keep(self, contest):
        self.versions[contest.id] = facts(contest)
        self.seen.append(contest)

    def roll(self, tab, number):
        self.keep(tab.history.add(read_form(self.pick.choice(SETUPS)).play(self.pick.randrange)))

    def amend(self, tab, number):
        again, contest = self.pick.choice([[], [1]]), self.pick.choice(self.seen[-4:])
        self.keep(tab.history.amend(contest, Amendment({"bonus1": str(number % 5)}, first_throws(contest, *again))))

    def note(self, tab, number):
        shown = self.pick.choice(self.seen[-4:])
        self.seen.append(tab.history.write_note(shown.contest_id, f"{shown.note}\n#{number}", shown.note))
        self.notes.add((shown.contest_id, f"#{number}"))

    def character(self, tab, number):
        name = self.pick.choice(["Ayla", "Troll"])
        was = tab.characters.named(name)
        tab.characters.save((was or Character(name, ())).with_scores(((f"Lore {number}", "1"),)), was)
        self.scores.add((name, f"Lore {number}"))

    def delete(self, tab, number):
        if self.pick.random() < 0.3:
            tab.characters.delete(*tab.characters.all()[:1])
        else:
            finish(tab.deleted.add_contests(tab.history.ids()[: self.pick.choice([1, 1, 99])]))

    def restore(self, tab, number):
        if deletions := list(tab.deleted.newest()):
            finish(restore(tab, self.pick.choice(deletions).id, make_room=self.pick.random() < 0.5))

    def export(self, tab, number):
        self.backups.append(finish(export(tab)))

    def take_in(self, tab, number):
        if self.backups:
            finish(import_backup(tab, self.pick.choice(self.backups), make_room=self.pick.random() < 0.5))

    def gather(self):
        """There is room again, and each tab restores all that it can. Then a fresh one opens."""
        self.store.failing, self.store.quota = 0, None
        for tab in self.tabs:
            tab.refresh()
            finish(tab.catch_up())
            for deletion in list(tab.deleted.newest()):
                finish(restore(tab, deletion.id))
            assert tab.unsaved == 0
        return storage(self.store)


@pytest.mark.parametrize(("failing", "quota"), [(0, None), (0.1, None), (0.5, None), (0, 700), (0.1, 2000)])
@pytest.mark.parametrize("seed", range(25))
def test_nothing_is_lost(seed, failing, quota):
    evening = Evening(seed, failing, quota)
    for number in range(60):
        evening.step(number)
    tab = evening.gather()
    assert {one.id: facts(one) for versions in tab.history.each() for one in versions} == evening.versions
    assert {(one.contest_id, line) for one in tab.history.newest() for line in one.note.splitlines()} == evening.notes
    assert {(one.name, ability) for one in tab.characters.all() for ability, _ in one.scores} == evening.scores
    assert len(tab.characters.all()) == len({name for name, _ in evening.scores})
