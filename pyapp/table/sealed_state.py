"""How a sealed roll stands in this browser."""

from typing import Literal, NamedTuple

from pyapp.formats.sealed.challenges import Challenge
from pyapp.formats.sealed.replies import Reply
from pyapp.formats.sealed.results import SealedResult

#   to throw   a player has a challenge
#   thrown     their dice are under the cup
#   waiting    the GM is collecting replies
#   revealed   there is a result, and its seal holds
#   elsewhere  a reply has been opened in a browser that does not hold its secret
#   broken     there is a message in place of any of these
type Stage = Literal["to throw", "thrown", "waiting", "revealed", "elsewhere", "broken"]


class SealedState(NamedTuple):
    stage: Stage
    challenge: Challenge | None = None
    replies: tuple[Reply, ...] = ()  # that this browser has had, or has thrown
    is_gm: bool = False
    revealed: SealedResult | None = None
    contest_id: str = ""  # where the result is in the history
    amended: str = ""  # the id of its amended version, if that is what the cards show
    is_moving: bool = False  # the cups are coming down, or lifting
    can_go_on: bool = False  # the GM could roll without those who have yet to throw
    is_disputed: bool = False  # the result holds by itself, but not against what this browser knows

    @property
    def is_mine(self) -> bool:
        return self.is_gm or bool(self.replies)

    @property
    def thrown(self) -> list[int]:
        return [reply.seat for reply in self.replies]
