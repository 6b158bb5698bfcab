"""Chances in words."""

from pyapp.locales import _, number


def _figure(chance: float, decimals: int = 0) -> str:
    # Translators: a percentage. Put a narrow no-break space before the sign if the language has one.
    return _("{number}%", number=number(100 * chance, decimals))


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1) or 0.01 <= chance <= 0.99:
        return _figure(chance)
    if chance < 0.001:
        return f"<{_figure(0.001, 1)}"
    return f">{_figure(0.999, 1)}" if chance > 0.999 else _figure(chance, 1)
