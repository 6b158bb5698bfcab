"""What would give a hidden score away."""

from pyapp.core.real_dice import opening
from pyapp.core.setup import Setup


def dice_tell_the_score(setup: Setup, seat: int) -> bool:
    """As the size of a pool does, or a trait die."""

    def dice_for(score: int) -> list[str]:
        contestants = list(setup.contestants)
        contestants[seat - 1] = setup.at(seat)._replace(score=score)
        wanted = opening(setup._replace(contestants=tuple(contestants)), seat)
        return [place.die.kind for place in wanted.places(lambda _: None)] if wanted else []

    return dice_for(4) != dice_for(12)
