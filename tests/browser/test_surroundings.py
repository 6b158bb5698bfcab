import pytest

from pyapp.browser.surroundings import Surroundings
from tests.phones import ANDROID, ANDROID_CHAT, IPHONE_CHAT, iphone, mac


@pytest.mark.parametrize(
    ("place", "inside"),
    [
        (Surroundings(iphone()), False),
        (Surroundings(iphone(rest="CriOS/141.0 Mobile/15E148 Safari/604.1")), False),
        (Surroundings(IPHONE_CHAT, standalone=True), False),
        (Surroundings(ANDROID), False),
        (Surroundings(mac(), 5), False),
        (Surroundings(IPHONE_CHAT), True),
        (Surroundings(iphone(rest="Version/26.0.1 Mobile/15E148 Safari/604.1 [WAiOS/2.25.31]")), True),
        (Surroundings(iphone(), in_telegram=True), True),
        (Surroundings(ANDROID_CHAT), True),
    ],
)
def test_an_apps_own_browser_is_told_from_the_usual_one(place, inside):
    assert place.is_inside_an_app == inside


@pytest.mark.parametrize(
    ("place", "idle"),
    [
        (Surroundings(iphone("18_3_2", "Version/18.3.1 Mobile/15E148 Safari/604.1"), standalone=True), True),
        (Surroundings(iphone("16_4", "Mobile/15E148"), standalone=True), True),
        (Surroundings(mac("17.6"), 5, standalone=True), True),
        (Surroundings(iphone("18_4", "Mobile/15E148"), standalone=True), False),
        (Surroundings(iphone(), standalone=True), False),
        (Surroundings(iphone("17_6", "Version/17.6 Mobile/15E148 Safari/604.1")), False),
        (Surroundings(mac("17.6"), standalone=True), False),
        (Surroundings(mac("unknown"), 5, standalone=True), False),
    ],
)
def test_the_wake_lock_does_nothing_on_the_home_screen_before_ios_18_4(place, idle):
    assert place.has_idle_wake_lock == idle
