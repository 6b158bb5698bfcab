from selenium.webdriver import ActionChains

from tests.phones import KEYBOARD

DUEL = "#rule=contest&score1=3&score2=4"


def test_typing_replaces_the_number_that_was_tapped(player, site):
    player.open(site.url + DUEL)
    for name in ("score-1", "score-2", "score-1"):
        player.tap(f'[data-testid="{name}"]')
        ActionChains(player.driver).send_keys("52").perform()
        assert player.value(name) == "52"


def test_the_field_roll_and_the_result_stay_above_a_keyboard(player, site):
    player.open(site.url + DUEL)
    player.tap('[data-testid="score-1"]')
    player.driver.execute_script(KEYBOARD + "return showOnly({ height: 300, offsetTop: 100 })")
    player.roll_a_contest(3, 4)
    for name in ("score-1", "roll", "verdict"):
        box = player.hook(name).rect
        assert 100 <= box["y"] < box["y"] + box["height"] <= 400, name
