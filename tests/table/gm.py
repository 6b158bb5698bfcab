"""Someone at the table, with no browser: each method is one thing that they can do."""

import json

from pyapp.formats.library.characters import Character
from pyapp.formats.setups.links import parse
from pyapp.formats.values import filled
from pyapp.table import amending, dice_moves, keys, links, series, story
from pyapp.table.amending import Amendment, Asking
from pyapp.table.problems import messages
from pyapp.table.real_dice import boxes_of, progress
from pyapp.table.remembering import recalled, remembered
from pyapp.table.rolling import landed, rolled
from pyapp.table.value import RealDice, Table
from tests.shortcuts import finish, seeded, storage

SAVED = (
    Character("Ayla", (("Muscle", "14"), ("Stealth", "7"), ("Sword", "2d6+1"), ("Fighting", "1d8"))),
    Character("Guard", (("Muscle", "11"), ("Perception", "5"))),
    Character("Dog", (("Perception", "12"), ("Bite", "1d12+2"))),
    Character("Rat", (("Stealth", "9"),)),
)


class Gm:
    def __init__(self, link="", *, dice=None, store=None, characters=SAVED, in_wiki=False):
        self.dice = dice or seeded()
        self.storage = storage(store, dice=self.dice)
        self.storage.characters.save_all(characters)
        self.history, self.find = self.storage.history, self.storage.characters.named
        self.table = Table(in_wiki=in_wiki)
        self.follow(link)

    def do(self, move, *given, **named):
        self.table = move(self.table, *given, **named)
        return self

    def follow(self, link):
        return self.do(links.followed, link, self.find)

    def type(self, **texts):
        for key, text in texts.items():
            self.do(keys.typed, key, str(text)).do(keys.done_typing, self.find)
        return self

    def boxes(self, seat):
        return boxes_of(self.table.phase, progress(self.table.setup, self.table.phase), seat)

    def enter(self, *throws):
        """Real dice, a text for each seat with a space between its boxes."""
        if not isinstance(self.table.phase, RealDice):
            self.do(dice_moves.toggled)
        for seat, faces in enumerate(throws, 1):
            for place, face in enumerate(faces.split()):
                self.do(dice_moves.typed, seat, self.boxes(seat)[place].slot, face)
        return self

    def roll(self, *throws):
        """The id of the contest, if one was finished."""
        if throws:
            self.enter(*throws)
        self.table, goes_on = keys.before_a_roll(self.table, self.find)
        if goes_on:
            self.do(rolled, self.history, self.dice)
        finished = self.table.phase == "tumbling"
        self.do(landed)
        return self.table.last.contest_id if finished else None

    def amend(self, contest_id, picked=(), face=None, asking=None, **changes):
        """What it still asks for, if anything."""
        contest = self.history.get(contest_id)
        outcome = amending.attempted(self.history, contest, Amendment(changes, picked, face), asking)
        if isinstance(outcome, Asking):
            return outcome
        self.do(amending.amended, contest_id, outcome.setup()).do(landed)
        return None

    def delete(self, contest_id):
        return finish(self.storage.deleted.add_contests([contest_id]))

    def reloaded(self):
        kept = json.loads(json.dumps(remembered(self.table)))
        return recalled(kept, self.history.cached, self.find, in_wiki=self.table.in_wiki)

    def reload(self):
        self.table = self.reloaded()
        return self

    def shows(self, link):
        assert filled(self.table.fields) == parse(link)
        return True

    @property
    def told(self):
        return story.on_the_cards(self.table, self.history.cached)

    @property
    def wins(self):
        return tuple(series.standing(self.table, self.history.cached).wins.values())

    @property
    def series_news(self):
        return story.series_news(self.table, self.history.cached)

    @property
    def messages(self):
        return {one.field: str(one) for one in messages(self.table)}

    @property
    def seated(self):
        """Such as ["Ayla Muscle 14", "Goblin"]."""
        return [
            " ".join(filter(None, map(one.get, ("name", "stat", "roll", "score")))) for one in self.table.contestants
        ]
