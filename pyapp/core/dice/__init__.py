"""Dice, their notation, one throw of them, and the chance of each number that they can give."""
