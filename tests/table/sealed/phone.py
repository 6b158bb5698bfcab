"""One browser at a sealed roll, with no page."""

from pyapp.formats.sealed.results import read_result
from pyapp.table import keeping, links
from pyapp.table.problems import can_be_ignored
from pyapp.table.sealed import asking, opening, throwing, who
from pyapp.table.sealed.visit import moving
from tests.shortcuts import seeded
from tests.table.gm import Gm


class Phone(Gm):
    """After each move it reads a sealed roll against its storage, and lets the dice land, as the page does."""

    def __init__(self, link="", *, seed=0, characters=(), **more):
        self.news = None
        super().__init__(link, dice=seeded(seed), characters=characters, **more)

    def do(self, move, *given, **named):
        return super().do(move, *given, **named).looked_at()

    def reload(self):
        return super().reload().looked_at()

    def looked_at(self):
        if self.table.sealed and not self.state:
            self.table, self.news = opening.arrived(self.table, self.storage)
        self.table = opening.opened(self.table, self.storage)
        if self.table.sealed and self.state.is_moving:
            self.table = opening.opened(moving(self.table, False), self.storage)
        return self

    def follow(self, link):
        return self.do(links.followed, link, self.find)

    @property
    def state(self):
        return self.table.sealed.state

    def ask(self, *seats):
        return self.do(asking.asked, seats or who.usually_asked(self.table), self.storage, self.dice).challenge

    def ask_again(self):
        return self.do(asking.asked_again, self.storage, self.dice).challenge

    @property
    def challenge(self):
        return self.state.challenge.link

    def sit(self, seat):
        return self.do(throwing.seated, seat, self.storage)

    def throw(self, **typed):
        return self.type(**typed).do(throwing.thrown, self.storage, self.dice).reply

    @property
    def reply(self):
        return next((one.link for one in self.state.replies if one.seat == self.table.sealed.seat), None)

    def reveal(self, *replies):
        for reply in replies:
            self.follow(reply)
        return self.do(asking.rolled, self.storage).state.revealed.link

    def keep(self):
        return keeping.keep(self.table.phase, self.history)

    def refuses(self, link):
        """The message that it gives in place of a verdict."""
        assert self.follow(link).told is None
        assert not can_be_ignored(self.table, "link")
        return self.messages["link"]


def played(setup, *fills, seed=0):
    """The GM's phone after a reveal, and each player's. The nth of `fills` is typed in the nth seat that is asked."""
    gm = Phone(setup, seed=seed)
    challenge, players = gm.ask(), []
    for seat, typed in zip(gm.state.challenge.asked, fills, strict=False):
        players.append(Phone(challenge, seed=f"{seed}/{seat}").sit(seat))
        players[-1].throw(**typed)
    read_result(gm.reveal(*(player.reply for player in players)))
    return gm, players
