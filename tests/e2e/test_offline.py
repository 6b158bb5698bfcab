import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.hosting import DIST, hosted, next_version
from tools.chromium import QUIET, on_path
from tools.next_version import TITLE

SURE_WIN = "rule=contest&name1=Ayla&score1=50&score2=0"
CACHED = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => new URL(url).pathname).filter((path) => path !== "/warmed-up");
}"""
# Resolves when the worker has finished trying, either way.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => {});
  while (registration.installing || registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
}"""


def installed(player):
    expect(player.find("html")).to_have_attribute("data-offline", "ready")
    return player


def clear_http_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


@pytest.mark.breaks_things
def test_after_one_visit_any_link_rolls_with_no_server(visit, host):
    first = installed(visit())
    assert [path for path, times in Counter(host.sent).items() if times > 1] == []
    clear_http_cache(first)
    host.stop()
    for page in ("", "?from=chat", "index.html?a=1"):
        player = visit(SURE_WIN, profile=first.page.context, site=host.url + page)
        assert player.roll() == "1"
    player.tap("Share")
    expect(player.find("#qr svg")).to_be_visible()


@pytest.mark.breaks_things
def test_it_works_under_a_sub_path_of_a_host_that_sets_no_headers(visit, tmp_path):
    shutil.copytree(DIST, tmp_path / "games/tussle")
    with hosted(tmp_path, headers=False) as host:
        player = installed(visit(SURE_WIN, site=f"{host.url}games/tussle/"))
        assert max(Counter(host.sent).values()) == 1
    clear_http_cache(player)
    assert player.reload().roll() == "1"


def test_it_can_be_installed_and_asks_to_keep_its_storage(playwright, host, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=on_path(), args=QUIET) as profile:
        page = profile.new_page()
        page.add_init_script("navigator.storage.persist = async () => { window.asked = true; };")
        page.goto(host.url)
        page.wait_for_function("() => window.asked")
        assert profile.new_cdp_session(page).send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_an_update_is_offered_brings_only_what_changed_and_leaves_nothing_old(visit, host):
    player = installed(visit(SURE_WIN))
    player.roll()
    host.folder, host.sent = next_version(), []
    player.page.evaluate(LOOK_FOR_UPDATE)
    expect(player.find("#update")).to_be_visible()
    player.roll()
    expect(player.page).not_to_have_title(TITLE)
    assert {path.rsplit("-", 1)[0] for path in host.sent} == {"/", "/sw.js", "/assets/app-table", "/assets/style"}

    with player.page.expect_navigation():
        player.tap("Update ready")
    installed(player.wait_for()).keeps(2)
    player.roll()
    expect(player.page).to_have_title(TITLE)
    expect(player.find("#update")).to_be_hidden()
    kept = player.page.evaluate(CACHED)
    assert len(kept) == len(set(kept))
    assert all((next_version() / path.lstrip("/")).exists() for path in kept)


@pytest.mark.parametrize("cut", ["/sw.js", "/app-", "/style-", "/index.html"])
@pytest.mark.breaks_things
def test_an_update_that_breaks_off_leaves_the_old_version_whole(visit, host, cut):
    player = installed(visit(SURE_WIN))
    host.folder, host.cut = next_version(), cut
    player.page.evaluate(LOOK_FOR_UPDATE)
    clear_http_cache(player)
    player.reload().roll()
    expect(player.page).not_to_have_title(TITLE)

    player.page.evaluate(LOOK_FOR_UPDATE)
    host.cut = None
    player.page.evaluate(LOOK_FOR_UPDATE)
    player.reload().keeps(1)
    player.roll()
    expect(player.page).to_have_title(TITLE)


@pytest.mark.breaks_things
def test_an_evicted_cache_is_filled_again(visit, host):
    player = installed(visit(SURE_WIN))
    player.roll()
    player.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    clear_http_cache(player)
    installed(player.reload())
    clear_http_cache(player)
    host.stop()
    player.reload().keeps(1)
    assert player.roll() == "1"


def test_the_warm_up_runs_to_its_end_once_for_each_browser_version_never_in_a_card_and_leaves_no_trace(
    visit, new_profile
):
    profile = new_profile()
    count = "window.warmUps = 0; addEventListener('tussle:warm-up', () => warmUps++)"

    def warm_ups(player):
        player.page.wait_for_timeout(2500)
        return player.page.evaluate("warmUps")

    card = visit(f"embed=1&{SURE_WIN}", profile=profile, before=count, state="idle")
    card.roll()
    assert warm_ups(card) == 0

    player = visit(SURE_WIN, profile=profile, before=count)
    player.page.wait_for_function("() => warmUps === 1")
    player.reload()  # a first visit's code may not have been kept
    stored, table = player.stored(), player.find("main").inner_html()
    player.page.wait_for_function("() => warmUps === 1")
    while not player.page.evaluate("caches.match('warmed-up').then(Boolean)"):
        player.page.wait_for_timeout(100)
    assert (player.stored(), player.find("main").inner_html()) == (stored, table)
    assert warm_ups(player.reload()) == 0

    player.page.add_init_script("NavigatorUAData.prototype.getHighEntropyValues = async () => 'a later version'")
    player.reload().page.wait_for_function("() => warmUps === 1")
