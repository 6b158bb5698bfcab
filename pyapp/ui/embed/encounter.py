"""What a card says before it has a Python."""

from pyapp.text.ties import TIE_NAMES

# For a card with one try, of which only the host page has kept anything.
EARLIER_ENDINGS = {"win": "You won this one", "lose": "You lost this one", "draw": "Nobody won this one"}


def terms() -> dict[str, dict[str, str]]:
    """The heading's words for each setting that changes a result, by key and value. The build gives them to card.js."""
    return {
        "mode": {"each": "One against each", "sides": "Side against side"},
        "need": {"half": "Half of A must win", "all": "All of A must win"},
        "first": {str(wins): f"First to {wins} wins" for wins in range(2, 10)},
        "lead": {str(wins): f"First to lead by {wins}" for wins in range(2, 10)},
        "tie": {tie: f"Tie: {name.lower()}" for tie, name in TIE_NAMES.items()},
        "once": {"1": "One try"},
    }
