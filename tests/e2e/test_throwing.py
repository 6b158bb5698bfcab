"""The throw itself: its path, flicks, a tie-break, and real dice and minus signs on a touch screen."""

import pytest
from playwright.sync_api import expect

from tests.e2e.access import faults_in_view

MOVING = {"reduced_motion": "no-preference"}
DUEL = "rule=contest&name1=Ayla&score1=7&name2=Guard&score2=5"

# Where each die is at each moment of a throw, and the boxes of the felts and of the controls that can be seen.
FILM = """async () => {
  const box = (one) => (({ left, top, right, bottom }) => [left, top, right, bottom])(one.getBoundingClientRect());
  const before = document.querySelector("[data-testid=die]");
  roll.click();
  while (document.querySelector("[data-testid=die]") === before) await new Promise(requestAnimationFrame);
  const dice = [...document.querySelectorAll(".dice > .die")], motions = document.getAnimations();
  const ends = Math.max(...motions.map((one) => one.effect.getComputedTiming().endTime));
  const frames = Array.from({ length: 41 }, (_, frame) => {
    for (const one of motions) one.currentTime = (frame * ends) / 40;
    return dice.map((die) => box(die));
  });
  const moved = motions.flatMap((one) => one.effect.getKeyframes().flatMap(Object.keys));
  const controls = [...document.querySelectorAll(".seat :is(input, .who, .pick, .ability, [data-step])")].map(box);
  return { frames, ends, moved, controls, felts: dice.map((die) => box(die.closest(".seat").querySelector(".felt"))) };
}"""


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def is_within(point, box):
    return box[0] < point[0] < box[2] and box[1] < point[1] < box[3]


def flick(player, seat):
    box, mouse = player.find(f"#seat-{seat} .dice").bounding_box(), player.page.mouse
    x, y = box["x"] + 10, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 45, y, steps=3)
    mouse.up()


@pytest.mark.parametrize("link", [DUEL, "tie=draw&score1=9&score2=9", f"{DUEL}&score5=1&score4=1&score3=1"])
def test_dice_cross_their_felt_in_under_a_second_by_another_path_each_time_and_cover_no_control(visit, link):
    player, starts = visit(link, **MOVING), []
    for roll in (1, 2):
        player.page.wait_for_timeout(310)
        film = player.page.evaluate(FILM)
        assert film["ends"] < 1000
        assert set(film["moved"]) == {"transform", "offset", "computedOffset", "easing", "composite"}
        for die, felt in enumerate(film["felts"]):
            path = [middle(frame[die]) for frame in film["frames"]]
            assert all(is_within(point, felt) for point in path)
            assert not any(is_within(point, control) for point in path for control in film["controls"])
            assert max(abs(x - path[-1][0]) + abs(y - path[-1][1]) for x, y in path) > 25
        starts.append(film["frames"][0])
        player.winner(roll)
    assert starts[0] != starts[1]


def test_dice_grow_with_the_room(visit):
    phone, laptop = (
        visit("score1=9", **size).find(".die").first.bounding_box() for size in ({}, {"width": 1280, "height": 800})
    )
    assert laptop["width"] > 1.4 * phone["width"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_first_flick_decides_and_stores_all_and_each_sees_only_their_own_dice_until_the_last(visit, motion):
    player = visit(f"{DUEL}&name3=Dog&score3=4", reduced_motion=motion)
    flick(player, 2)
    expect(player.card(2).locator(".working")).to_contain_text("+ 5 =")
    expect(player.find("#hint")).to_contain_text("Ayla and Dog to throw")
    stored, guards = player.stored(), player.faces(2)
    assert (len(guards), player.faces(1), player.verdict.get_attribute("data-winner")) == (2, [], None)
    flick(player, 2)
    flick(player, 3)
    expect(player.find("#hint")).to_contain_text("Ayla to throw")
    player.roll()
    assert player.faces(2) == guards
    player.keeps(1)
    assert stored.items() <= player.stored().items()


def test_a_flick_cannot_be_taken_back_by_a_reload(visit):
    player = visit(DUEL)
    flick(player, 1)
    expect(player.hook("die")).to_have_count(2)
    faces = player.faces(1)
    player.reload().keeps(1)
    assert (player.faces(1), len(player.faces(2))) == (faces, 2)


def test_a_flick_with_a_score_missing_says_so(visit):
    player = visit("score1=9")
    flick(player, 1)
    expect(player.errors).to_have_count(1)
    player.keeps(0)


def test_a_tie_is_seen_before_the_throw_that_breaks_it(visit):
    player = visit("score1=12&score2=12&dice1=5,9&dice2=5,2", **MOVING)
    seen = """() => new Promise((done) => {
      const large = () => [...document.querySelectorAll(".dice > .die")].map((die) => die.dataset.face).join();
      const stages = new Set();
      new MutationObserver(() => {
        stages.add(`${large()} ${document.querySelector("#hint .headline")?.textContent ?? ""}`);
        if (verdict.dataset.winner) done([...stages]);
      }).observe(table, { childList: true, subtree: true, characterData: true });
      roll.click();
    })"""
    assert player.page.evaluate(seen)[-4:] == ["5,5 Rolling…", "5,5 A tie!", "9,2 A tie!", "9,2 "]


def test_a_natural_1_and_the_winner_get_their_moment(visit):
    player = visit("score1=3&score2=18&dice1=1&dice2=5", **MOVING)
    player.page.evaluate(
        "window.seen = []; addEventListener('animationstart', (event) => seen.push(event.animationName))"
    )
    player.roll()
    player.page.wait_for_function("() => seen.length > 1")
    assert sorted(player.page.evaluate("seen")) == ["number-wins", "rays-open"]


@pytest.mark.parametrize(
    ("link", "keys", "faces"),
    [
        (DUEL, ["3", "3", "6", "1"], [[3, 3], [6, 1]]),
        ("score1=9&score2=9", ["1", "20"], [[1], [20]]),
        ("rule=coc&score1=60&score2=50", ["00", "7", "90", "0"], [[7], [90]]),
    ],
)
def test_on_a_touch_screen_real_dice_take_one_tap_each_and_no_keyboard(phone, link, keys, faces):
    player = phone(link)
    player.button("Real dice").tap()
    expect(player.find(".boxes input:focus")).to_have_attribute("inputmode", "none")
    assert faults_in_view(player) == []
    for key in keys:
        player.page.wait_for_timeout(420)
        expect(player.find(".boxes input:focus")).to_be_in_viewport(ratio=0.9)
        player.find("#pad").get_by_role("button", name=key, exact=True).tap()
    player.roll()
    assert [player.faces(1), player.faces(2)] == faces
    expect(player.find("#pad")).to_be_empty()


@pytest.mark.parametrize(
    ("link", "state"), [("rule=5e&score2=1&score3=1", "ready"), ("embed=1&rule=5e&score2=1", "idle")]
)
def test_a_score_can_be_negative_with_no_minus_key(phone, link, state):
    player = phone(link, state=state)
    player.field("score1").tap()
    player.page.keyboard.type("2")
    player.button("Change the sign").tap()
    expect(player.field("score1")).to_be_focused()
    expect(player.field("score1")).to_have_value("-2")
    player.field("score1").select_text()
    for _ in range(2):
        player.press(player.button("Change the sign"))
    player.page.keyboard.type("2")
    player.wait_for().roll()
    expect(player.card(1)).to_contain_text("− 2 =")


def test_a_tap_on_a_control_while_dice_are_held_first_shows_the_result(visit):
    player = visit(DUEL)
    flick(player, 1)
    player.tap("Bonus 2:")
    player.winner(1)
    expect(player.sheet).to_be_hidden()
