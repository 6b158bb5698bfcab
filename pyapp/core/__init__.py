"""Dice, ties, the engine and the odds: numbers in, facts out.

Before the dice:
    Setup         a rule, its contestants and its settings
    seat          a contestant's number, from 1. Seat 1 acts, unless there are two sides, "a" and "b"
    target        a contestant's score with its bonus: what the dice are added to, or compared with
    edge          steps of advantage, or if negative of disadvantage
    Rule          a hand for each contestant, and a judge. A Recipe is a rule as plain data
    Hand          the dice that one contestant throws at once, such as 4d6kh3
    Fault         what is wrong with a set-up or with typed dice

Playing:
    Face          the number that a die shows
    Supply        where faces come from: those `lying` on the table already, those typed, or chance
    Roller        takes faces from it for one hand, and notes each as a RolledDie
    slot          a die's name within its throw: "d6-2_e1" is the second d6's first explosion
    Place         a slot and its kind of die. A Spot is a slot and its Turn
    Wanted        the real dice that a seat has yet to throw
    reading       a hand's dice as one number
    Judge         a function from a reading, a target and the seat's Attempt to an Outcome
    Rank          an Outcome's tier and points. The higher rank wins
    Throw         one seat's dice, reading and Outcome. Its Turn says whose it is, and in which tie-break
    Round         a Throw for each seat that is still in
    Verdict       who won, and by what. A Result is the set-up, its rounds and its verdicts

Odds:
    span          the lowest and the highest reading
    Distribution  the chance of each reading
    SeatChances   one seat's chance of each rank
    Work[T]       a generator that pauses now and then, and returns a T. `finish` runs it to its end
"""
