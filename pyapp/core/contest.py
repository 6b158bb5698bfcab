"""One engine that plays the rounds and settles the ties of every rule."""

from collections.abc import Iterable
from functools import cached_property, partial

from pyapp.core.checks import check
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Notation
from pyapp.core.dice.roller import RolledDie, Roller
from pyapp.core.dice.supply import Lying, Missing, Supply, Turn
from pyapp.core.faults import Fault
from pyapp.core.odds.effort import can_foresee_ties
from pyapp.core.odds.stalemate import would_only_tie
from pyapp.core.real_dice import Wanted, summed_dice, total_slot
from pyapp.core.result import NOBODY, Result, Round, Throw, Verdict
from pyapp.core.rule import SUCCESS, Outcome, fixed_outcome
from pyapp.core.setup import Seats, Setup
from pyapp.core.ties import MOST_RETHROWS, TIE_BREAKS, TIES_BETWEEN_SIDES

# A contest is played, stored and drawn in one go, so its size has limits. Fair dice of a real game stay far below them.
MAX_THROWS = 1000  # of all seats in all rounds
MAX_DICE = 2000


class Unfinished(Exception):
    """Real dice are still to be thrown."""

    def __init__(
        self, rounds: list[Round], under_way: dict[Turn, list[RolledDie]], wanted: dict[int, Wanted], supply: Supply
    ) -> None:
        super().__init__(wanted)
        self.rounds = tuple(rounds)
        self.thrown = {turn.seat: dice for turn, dice in under_way.items()}  # in the round that is not finished
        self.turns = {turn.seat: turn for turn in under_way}  # of that round
        self.wanted = wanted
        self.faces = supply.taken  # giving these again reaches the same point
        self.unused = {seat: list(faces) for seat, faces in supply.given.items() if faces}

    def lying(self, before: Lying) -> Lying:
        """Every die so far, each in its own place, with those of `before` that were not needed this time."""
        throws = {throw.turn: throw.dice for round in self.rounds for throw in round.values()}
        throws |= {self.turns[seat]: tuple(dice) for seat, dice in self.thrown.items()}
        found = {
            turn: {**before.get(turn, {}), **{one.slot: one.face for one in dice}} for turn, dice in throws.items()
        }
        return {**before, **{turn: faces for turn, faces in found.items() if faces}}


def play(setup: Setup, supply: Supply) -> Result:
    check(setup)
    if sum(map(len, supply.given.values())) > MAX_DICE:
        seat = max(supply.given, key=lambda seat: len(supply.given[seat]))
        raise Fault("too-many-faces", f"dice{seat}", limit=MAX_DICE)
    contest = _Contest(setup, supply)
    opening = contest.round(setup.playing) if setup.playing else {}
    settle = contest.settle_sides if setup.mode == "sides" else contest.settle
    verdicts = tuple(settle(seats, opening) for seats in setup.pairings)
    supply.check_empty()
    return Result(setup, tuple(contest.rounds), verdicts)


class _Contest:
    def __init__(self, setup: Setup, supply: Supply) -> None:
        self.setup = setup
        self.supply = supply
        self.rounds: list[Round] = []
        self.attempts = {seat: setup.attempt(seat) for seat in setup.playing if not setup.at(seat).fixed}
        self.throws = self.dice = 0  # so far
        self.stalemates: dict[Seats, bool] = {}
        self.rethrows: dict[Seats, int] = {}

    def settle(self, seats: Seats, opening: Round) -> Verdict:
        setup = self.setup
        if setup.auto in seats:
            return Verdict(seats, str(setup.auto), (setup.auto,), "ruling", {})
        claim, then = TIE_BREAKS[setup.tie]
        claims = {seat: claim(seat, setup.at(seat).target) for seat in seats}
        round = {seat: opening[seat] for seat in seats}
        while True:
            best, second, *_ = ranked = _best_first(round.values())
            if not setup.rule.can_win(best.outcome.rank):
                return Verdict(seats, NOBODY, tuple(round), "failure", round, (best, second))
            if second.outcome.rank < best.outcome.rank:
                return Verdict(seats, str(best.seat), (best.seat,), "dice", round, (best, second))
            level = [throw.seat for throw in ranked if throw.outcome.rank == best.outcome.rank]
            best_claim = max([claims[seat] for seat in level])
            tied = tuple([seat for seat in level if claims[seat] == best_claim])
            if len(tied) == 1:
                rival = second if best.seat in tied else best
                return Verdict(seats, str(tied[0]), tied, "tie", round, (round[tied[0]], rival))
            if then == "draw" or self._gives_up(tied, then == "rolloff"):
                return Verdict(seats, NOBODY, tied, "tie" if then == "draw" else "stalemate", round, (best, second))
            rival_seat = seats[1] if setup.mode == "each" else 0
            round = self.round(tied, best.turn.nth + 1, then == "rolloff", rival_seat)

    def settle_sides(self, seats: Seats, round: Round) -> Verdict:
        setup = self.setup
        if setup.auto:
            side = setup.at(setup.auto).side
            return Verdict(seats, side, setup.on_side(side), "ruling", {})
        acting, opposing, needed = setup.on_side("a"), setup.on_side("b"), setup.needed
        while True:
            a = _best_first(round[seat] for seat in acting)[needed - 1]
            b = _best_first(round[seat] for seat in opposing)[0]
            if not setup.rule.can_win(max(a.outcome.rank, b.outcome.rank)):
                return Verdict(seats, NOBODY, seats, "failure", round, (a, b))
            level = a.outcome.rank == b.outcome.rank
            side = TIES_BETWEEN_SIDES.get(setup.tie, "") if level else "a" if a.outcome.rank > b.outcome.rank else "b"
            if side:
                compared = (b, a) if side == "b" else (a, b)
                return Verdict(seats, side, setup.on_side(side) or seats, "tie" if level else "dice", round, compared)
            if self._gives_up(seats, False):
                return Verdict(seats, NOBODY, seats, "stalemate", round, (a, b))
            round = self.round(seats, a.turn.nth + 1)

    def _gives_up(self, tied: Seats, rolloff: bool) -> bool:
        """Whether these seats draw, where they would otherwise throw again. `ties.after_a_tie` is this in the odds."""
        if self.attempts.keys().isdisjoint(tied):  # they are all fixed numbers
            return True
        if rolloff:
            return False
        if not self._can_foresee:
            self.rethrows[tied] = self.rethrows.get(tied, 0) + 1
            return self.rethrows[tied] > MOST_RETHROWS
        if tied not in self.stalemates:
            self.stalemates[tied] = would_only_tie(self.setup, tied)
        return self.stalemates[tied]

    @cached_property
    def _can_foresee(self) -> bool:
        return can_foresee_ties(self.setup)

    def round(self, seats: Seats, nth: int = 0, rolloff: bool = False, rival: int = 0) -> Round:
        self.throws += len(seats)
        if self.throws > MAX_THROWS:
            raise Fault("too-many-ties", "tie", limit=MAX_THROWS)
        round: Round = {}
        thrown: dict[Turn, list[RolledDie]] = {}
        wanted: dict[int, Wanted] = {}
        for seat in seats:
            turn = Turn(seat, nth, rolloff, rival)
            roller = Roller(partial(self.supply.face, turn))
            thrown[turn] = roller.dice
            try:
                round[seat] = self._throw(turn, roller)
            except Missing:
                wanted[seat] = self._wanted(turn, roller)
            self.dice += len(roller.dice)
            if self.dice > MAX_DICE:
                raise Fault("too-many-rolled", "tie", limit=MAX_DICE)
        if wanted:
            raise Unfinished(self.rounds, thrown, wanted, self.supply)
        self.rounds.append(round)
        return round

    def _throw(self, turn: Turn, roller: Roller) -> Throw:
        rule, contestant = self.setup.rule, self.setup.at(turn.seat)
        if contestant.fixed:
            return Throw(turn, (), fixed_outcome(contestant), target=contestant.target)
        if turn.rolloff:
            face = roller.die(rule.die)
            return Throw(turn, tuple(roller.dice), Outcome(SUCCESS, -face, face, "rolloff"), face)
        attempt = self.attempts[turn.seat]
        reading = self._read(turn, attempt.hand, roller)
        roller.bonus = True
        bonus_roll = contestant.bonus.dice.throw(roller) if contestant.bonus.dice else 0
        outcome = rule.judge(reading, attempt.target + bonus_roll, attempt)
        return Throw(turn, tuple(roller.dice), outcome, reading, attempt.target, bonus_roll)

    def _read(self, turn: Turn, hand: Hand, roller: Roller) -> int:
        """The hand's reading, from its dice or from a total that was called out for them."""
        lying, called = self.supply.lying.get(turn, {}), self.supply.has_total(turn.seat)
        if (lying or called) and (dice := summed_dice(hand)):
            slot = total_slot(dice)
            total = lying.get(slot)
            if not total and called and Wanted(hand, None, lying).takes_total:
                total = self.supply.total(turn.seat, dice.span())
            if total:
                roller.dice.append(RolledDie(dice.rolls[0].die, total, slot=slot))
                return total.value + (hand.number if isinstance(hand, Notation) else 0)
        return hand.throw(roller)

    def _wanted(self, turn: Turn, roller: Roller) -> Wanted:
        known = {**self.supply.lying.get(turn, {}), **{thrown.slot: thrown.face for thrown in roller.dice}}
        rule, contestant = self.setup.rule, self.setup.at(turn.seat)
        if turn.rolloff:
            return Wanted(Roll(rule.die), None, known)
        return Wanted(rule.hand(contestant), contestant.bonus.dice, known)


def _best_first(throws: Iterable[Throw]) -> list[Throw]:
    return sorted(throws, key=lambda throw: throw.outcome.rank, reverse=True)
