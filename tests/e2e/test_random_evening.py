"""The moves of tests/table/test_machine.py through the page, at random but seeded, against a count kept on paper."""

import random

import pytest
from playwright.sync_api import expect

from tests.e2e.test_one_story import GIFT, RESULT

SERIES = "rule=contest&stat1=Left&score1=5&stat2=Right&score2=5&first=9"


class Evening:
    """Left and Right are the two rivals, whatever they are called and wherever they sit."""

    def __init__(self, player, chance):
        self.player, self.chance = player, chance
        self.order = ["Left", "Right"]
        self.scores = {"Left": 5, "Right": 5}
        self.wounds = {"Left": 0, "Right": 0}
        self.contests = []  # each one's seats and totals

    def seen(self):
        player = self.player
        return [
            player.faces(1),
            player.faces(2),
            player.verdict.get_attribute("data-winner"),
            player.find("#hint").inner_text(),
        ]

    def type(self):
        seat = self.chance.choice((1, 2))
        self.scores[self.order[seat - 1]] = score = self.chance.randint(3, 7)
        self.player.fill(**{f"score{seat}": score})

    def rename(self):
        self.player.fill(**{f"name{self.chance.choice((1, 2))}": self.chance.choice(["", "Imp", "Bo", "שרה"])})

    def swap(self):
        self.player.tap("Swap")
        self.order.reverse()

    def roll(self):
        winner = self.player.roll()
        totals = {
            mark: self.scores[mark] - self.wounds[mark] + sum(self.player.faces(seat))
            for seat, mark in enumerate(self.order, 1)
        }
        self.contests.append(totals)
        assert winner == (str(self.order.index(self.winner(totals)) + 1) if self.winner(totals) else "none")

    def real_dice(self):
        self.player.tap("Real dice")
        self.player.page.keyboard.type("".join(self.chance.choices("123456", k=4)))
        self.reload()
        self.roll()

    def open_a_contest(self):
        at = self.chance.randrange(len(self.contests))
        self.player.tap("History")
        self.player.press(self.player.sheet.locator(".summary").nth(len(self.contests) - 1 - at))
        return at

    def close(self):
        if self.player.sheet.is_visible():
            self.player.close()

    def amend(self):
        if self.contests:
            totals, seat = self.contests[self.open_a_contest()], self.chance.choice((0, 1))
            self.player.tap("Amend")
            self.player.sheet.get_by_role("textbox", name=f"New bonus {seat + 1}").fill("6")
            self.player.tap("Amend the contest")
            totals[list(totals)[seat]] += 6
            self.close()

    def set_a_die(self):
        if self.contests:
            totals, seat = self.contests[self.open_a_contest()], self.chance.choice((0, 1))
            self.player.tap("Amend")
            self.player.press(self.player.sheet.get_by_role("button", name="Change the dice").nth(seat))
            die = self.player.sheet.locator(".to-pick .die").first
            old = int(die.get_attribute("data-face"))
            self.player.press(die.locator(".."))
            self.player.tap(f"Set it to {7 - old}")
            totals[list(totals)[seat]] += 7 - 2 * old
            self.close()

    def wound(self):
        seat = self.chance.choice((1, 2))
        self.player.tap(f"Bonus {seat}:", "Wounded −1")
        self.wounds[self.order[seat - 1]] += 1

    def delete(self):
        if self.contests:
            del self.contests[self.open_a_contest()]
            self.player.tap("Delete the contest")
            self.close()

    def link(self):
        link, way_back = self.chance.choice([("name1=Other&score2=1", "Undo"), (RESULT, "My table"), (GIFT, "Close")])
        self.player.follow(link)
        self.reload()
        self.player.tap(way_back)

    def reload(self):
        before = self.seen()
        self.player.reload()
        assert self.seen() == before

    @staticmethod
    def winner(totals):
        return None if totals["Left"] == totals["Right"] else max(totals, key=totals.get)

    def check(self):
        self.player.keeps(len(self.contests))
        for seat, mark in enumerate(self.order, 1):
            wins = sum(self.winner(totals) == mark for totals in self.contests)
            expect(self.player.hook(f"series-{seat}")).to_have_attribute("data-wins", str(wins))
            expect(self.player.card(seat)).to_contain_text(mark)
            expect(self.player.field(f"score{seat}")).to_have_value(str(self.scores[mark]))
        expect(self.player.errors).to_have_count(0)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_page_keeps_one_story_through_a_random_evening(visit, seed):
    chance = random.Random(seed)
    evening = Evening(visit(SERIES), chance)
    moves = [
        "type",
        "rename",
        "swap",
        "roll",
        "real_dice",
        "amend",
        "set_a_die",
        "wound",
        "delete",
        "link",
        "reload",
        "roll",
    ] * 2
    for move in ["roll", *chance.sample(moves, len(moves))]:
        getattr(evening, move)()
        evening.check()
