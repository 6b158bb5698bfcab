"""The ways to turn a reading and a target into a rank, shared by built-in and house rules."""

from pyapp.core.dice.hands import ENDLESS
from pyapp.core.rule import BOTCH, FAILURE, SUCCESS, TRIUMPH, Attempt, Judge, Outcome


def add(reading: int, target: int, attempt: Attempt) -> Outcome:
    return Outcome(SUCCESS, reading + target, reading + target)


def subtract(reading: int, target: int, attempt: Attempt) -> Outcome:
    margin = target - reading
    return Outcome(SUCCESS, margin, margin) if margin >= 0 else Outcome(FAILURE, margin, margin, "over")


def margin(reading: int, target: int, attempt: Attempt) -> Outcome:
    """Subtracting, where a failure is only a lower result."""
    left = target - reading
    return Outcome(SUCCESS, left, left, "made" if left >= 0 else "missed")


def under_high(reading: int, target: int, attempt: Attempt) -> Outcome:
    if reading > target:
        return Outcome(FAILURE, target - reading, reading, "failure")
    return Outcome(SUCCESS, reading, reading, "success")


def under_low(reading: int, target: int, attempt: Attempt) -> Outcome:
    if reading > target:
        return Outcome(FAILURE, target - reading, reading, "failure")
    return Outcome(SUCCESS, -reading, reading, "success")


def hits(reading: int, target: int, attempt: Attempt) -> Outcome:
    return Outcome(SUCCESS, reading, reading)


def some_hits(reading: int, target: int, attempt: Attempt) -> Outcome:
    """Counting, where no hit is a failure."""
    return Outcome(SUCCESS if reading > 0 else FAILURE, reading, reading)


def ranking_failures(judge: Judge, *, by_lowest_roll: bool) -> Judge:
    """A near miss is no better than a wide one: failures are all alike, or go by the bare roll."""

    def judged(reading: int, target: int, attempt: Attempt) -> Outcome:
        tier, _, value, kind = outcome = judge(reading, target, attempt)
        return Outcome(tier, -reading if by_lowest_roll else 0, value, kind) if tier == FAILURE else outcome

    return judged


def failing_without_dice(judge: Judge, points: float) -> Judge:
    """A pool of no dice reads 0, which would otherwise be the best roll of all."""

    def judged(reading: int, target: int, attempt: Attempt) -> Outcome:
        return judge(reading, target, attempt) if target > 0 else Outcome(FAILURE, points, 0, "no-dice")

    return judged


def with_naturals(judge: Judge, *, low_is_best: bool, best_wins: bool, worst_loses: bool) -> Judge:
    """The best reading that the dice can show wins outright, or the worst loses, whatever the target."""

    def judged(reading: int, target: int, attempt: Attempt) -> Outcome:
        outcome = judge(reading, target, attempt)
        if reading not in attempt.span:
            return outcome
        worst, best = attempt.span[::-1] if low_is_best else attempt.span
        if best_wins and reading == best != worst and abs(best) < ENDLESS:
            return Outcome(TRIUMPH, 0, outcome.value, "best")
        if worst_loses and reading == worst and abs(worst) < ENDLESS:
            return Outcome(BOTCH, 0, outcome.value, "worst" if best != worst else "no-dice")
        return outcome

    return judged
