"""A walk through the app's screens, in any language. Controls are found by their English messages."""

import re

from tests.e2e.party import with_characters
from tools.catalogues import forms

# In Greek letters, so that a player's own words cannot be taken for English.
PARTY = "Ομάδα\nΆυλα: Δύναμη 14, Σκιά 7\nΈοβιν: Δύναμη 12, Σκιά 5\n\nΤέρατα\nΤρολ: Δύναμη 16"
WITH_PARTY = with_characters(PARTY)
DUEL = "name1=Άυλα&stat1=Δύναμη&name2=Τρολ&stat2=Δύναμη"
CARD = f"embed=1&title=Γέφυρα&{DUEL}&score2=12&hide=1&once=1&tie=actor&dice1=1&dice2=5&win=Ναι&lose=Όχι"


def _as_pattern(message):
    """Anything may stand in a blank, and a browser gives a no-break space as a plain one."""
    parts = re.split(r"\{\w+\}|@", message)
    return ".+".join(r"\s*".join(map(re.escape, part.split())) for part in parts).replace("/", r"\/")


class Tourist:
    def __init__(self, player, catalogue):
        self.player, self.catalogue = player, catalogue

    def tap(self, *messages):
        for english in messages:
            said = [form for one in self.catalogue if english in forms(one.id) for form in forms(one.string)]
            patterns = map(_as_pattern, said or [english])
            self.player.press(self.player.button(re.compile(rf"^(?:{'|'.join(patterns)})(?:\s|$)")))

    def sheets(self, *steps):
        """Each is opened over the last, and at the end all are closed."""
        for step in steps:
            self.tap(step)
            yield " → ".join(steps[: steps.index(step) + 1])
        self.close()

    def close(self):
        self.player.press(self.player.find("#sheet-top button").last)

    def link(self):
        return self.player.hook("link").input_value().partition("#")[2]


def the_table(tourist):
    player = tourist.player
    yield "empty"
    player.tap_roll()
    yield "errors"
    player.follow(f"rule=contest&{DUEL}&score1=7&bonus1=3-2[Πληγή]&score2=5&first=2&tie=reroll&dice1=6,6,3&dice2=1,1")
    yield "real dice"
    player.tap_roll()
    yield "dice left over"
    player.follow(f"rule=contest&{DUEL}&score1=7&bonus1=3&score2=5&first=2&dice1=6,6&dice2=1,1")
    player.roll()
    yield "a series"
    yield from tourist.sheets("Amend", "Change the dice of {name}:")
    for sheet in ("Share the result", "Bonus @:", "Ability @:", "Change contestant @", "See the odds of {name}", "Who"):
        yield from tourist.sheets(sheet)
    tourist.tap("Swap")
    yield "swapped"
    player.follow(f"rule=coc&mode=each&{DUEL}&score1=60&edge1=1&dice1=51,61&score2=60&dice2=12&score3=5&dice3=100")
    player.roll()
    yield "one against each"
    player.follow(
        f"{DUEL}&score1=9&score2=9&score3=9&mode=sides&side2=a&need=all&lead=2&tie=actor&hide=1&dice1=1&dice2=2&dice3=12"
    )
    player.roll()
    yield "sides, hidden"
    player.follow("&".join(f"score{seat}=12&dice{seat}={seat}" for seat in range(1, 9)))
    player.roll()
    yield "eight"
    player.follow(f"{DUEL}&score1=18&score2=10&dice1=1&from1=e&dice2=16&won=1")
    yield "a shared result"
    player.follow("rule=dice&roll1=4d6kh3&bonus=1")
    yield "any dice, and a slip"
    yield from tourist.sheets("Dice @:")


def the_menus(tourist):
    player = tourist.player
    player.follow(f"{DUEL}&score1=18&score2=10&dice1=10&dice2=6")
    player.roll()
    yield "a duel"
    yield from tourist.sheets("Rule:", "How this rule works")
    yield from tourist.sheets("Options", "Saved contests", "Save the table’s set-up")
    yield from tourist.sheets("History", "Records")
    tourist.tap("Details")
    yield "a contest"
    tourist.tap("Delete the contest")
    yield "deleted"
    yield from tourist.sheets("History", "Recently deleted", "Delete these for good")
    yield from tourist.sheets("Menu", "Characters", "New character")
    yield from tourist.sheets("Menu", "House rules", "Contest Roll")
    yield from tourist.sheets("Menu", "Backup", "Paste as text")
    yield from tourist.sheets("Menu", "Language")
    yield from tourist.sheets("Share this set-up", "Embed in a wiki")
    tourist.tap("Menu", "Characters", "Paste characters")
    player.sheet.locator("textarea").fill("Όνομα,Δύναμη,Σκιά\nΜίρα,9,;\nΆυλα,3,4\n???")
    player.sheet.locator("table").wait_for()
    yield "a paste"
    tourist.close()
    tourist.tap("Menu", "Characters", "Hand out {group} ({count} characters)")
    yield "a gift to send"
    player.follow(tourist.link())
    player.sheet.locator("[role=group]").wait_for()
    yield "a gift"
    tourist.close()


def a_sealed_roll(gm, far):
    """Yields whose phone to look at, too."""
    gm.player.follow(f"rule=contest&{DUEL}&stat3=Σκιά&score2=5&stat4=Σκιά&first=2&mode=sides&side3=a")
    gm.tap("Share this set-up", "Ask players to roll")
    yield gm, "a challenge to send"
    far.player.follow(gm.link())
    gm.close()
    yield gm, "waiting"
    yield far, "a challenge"
    far.player.fill(score3=70)
    far.player.tap_roll()
    reply = far.link()
    yield far, "a reply to send"
    far.close()
    yield far, "thrown"
    gm.player.follow(reply)
    yield gm, "one has thrown"
    yield from ((gm, view) for view in gm.sheets("Paste replies"))
    gm.player.roll()
    yield gm, "revealed"
    gm.player.tap_roll()
    far.player.follow(gm.link())
    far.player.find("[data-sealed]").wait_for()
    yield far, "the result"
    far.player.press(far.player.find("#sealed .seal"))
    yield far, "the seal"
    far.close()
    yield from ((far, view) for view in far.sheets("Menu", "Sealed rolls"))


def every_screen(visit, catalogue, language):
    """Yields a player and what they are looking at, at 320 px."""

    def tourist(link="", **options):
        return Tourist(visit(f"lang={language}&{link}", width=320, height=568, locale=language, **options), catalogue)

    gm = tourist(before=WITH_PARTY)
    for view in (the_table(gm), the_menus(gm)):
        yield from ((gm.player, name) for name in view)
    yield from ((one.player, name) for one, name in a_sealed_roll(gm, tourist()))
    card = tourist(CARD, state="idle").player
    yield card, "an untouched card"
    card.fill(score1=9)
    card.wait_for().roll()
    yield card, "a card"
