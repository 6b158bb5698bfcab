import gzip
import marshal
import shutil

import pytest
from playwright.sync_api import expect

from tests.hosting import DIST, hosted, next_version
from tools.next_version import TITLE
from tools.serve import ROOT

SURE_WIN = "rule=contest&score1=50&score2=0"
GLUE = next(DIST.glob("assets/pyodide-*.js")).name
SPOILT = b"<!doctype html><title>Log in to the hotel's network</title>"


def retry(player):
    with player.page.expect_navigation():
        player.tap("Retry")
    return player.wait_for()


def says(player, words):
    expect(player.find("#failure")).to_be_visible()
    expect(player.find("#failure")).to_contain_text(words)


@pytest.fixture
def spoil(host, tmp_path):
    """Serve a copy of the site in which one file has other content."""

    def spoil(pattern, change):
        host.folder = shutil.copytree(DIST, tmp_path / "site")
        (file,) = host.folder.glob(f"assets/{pattern}")
        file.write_bytes(change(file.read_bytes()))

    return spoil


def test_the_form_works_before_python_and_an_early_tap_is_honoured(visit, host):
    host.stalled = "/stdlib-"
    player = visit("rule=contest&score1=5", state="loading")
    player.fill(score1=50, score2=0)
    player.page.wait_for_function("() => progress.value > 0.5 && progress.value < 1")
    player.hook("roll").dblclick()
    host.stalled = None
    assert player.wait_for().winner(1) == "1"
    player.keeps(1)


@pytest.mark.parametrize("cut", [".wasm", "/app-", GLUE, "/boot-", "/style-"])
@pytest.mark.breaks_things
def test_a_broken_download_gets_a_message_and_retry(visit, host, cut):
    host.cut = cut
    player = visit(SURE_WIN, state="failed")
    says(player, "could not be downloaded")
    # Without its script the page can remember nothing, but the link is still in the address bar.
    typed = "" if cut == "/boot-" else "Ayla"
    if typed:
        player.fill(name1=typed)
    host.cut = None
    assert retry(player).roll() == "1"
    expect(player.field("name1")).to_have_value(typed)


@pytest.mark.parametrize("file", [".wasm", "/pyscript-", "/interpreter-", "/boot-"])
@pytest.mark.breaks_things
def test_retry_gets_past_an_error_that_was_cached_for_good(visit, host, file):
    host.errors = {file: 404}
    player = visit(SURE_WIN, state="failed")
    host.errors = {}
    assert retry(player).roll() == "1"


@pytest.mark.parametrize("file", ["/stdlib-", GLUE])
@pytest.mark.breaks_things
def test_a_site_that_is_down_is_not_blamed_on_the_connection(visit, host, file):
    host.errors = {file: 503}
    says(visit(state="failed"), "site is down or busy (error 503)")


@pytest.mark.breaks_things
def test_a_file_that_is_not_ours_is_called_damaged_and_a_reload_replaces_it(visit, host, spoil):
    spoil("*.wasm", lambda _: SPOILT)
    player = visit(SURE_WIN, state="failed")
    says(player, "damaged")
    host.folder = DIST
    assert player.reload().roll() == "1"


@pytest.mark.breaks_things
def test_python_that_stops_before_the_app_is_ready_is_reported(visit, spoil):
    spoil("app-table-*.bin", lambda _: gzip.compress(marshal.dumps({})))
    says(visit(state="failed"), "could not start")


def test_a_stalled_download_offers_retry_and_still_finishes_by_itself(visit, host):
    host.stalled = ".wasm"
    player = visit(SURE_WIN, state="loading")
    says(player, "stalled")
    expect(player.find("#retry")).to_be_visible()
    host.stalled = None
    assert player.wait_for().roll() == "1"
    expect(player.find("#failure")).to_be_hidden()


@pytest.mark.breaks_things
def test_a_roll_stops_waiting_when_the_start_fails(visit, host):
    host.errors = {".wasm": 503}
    player = visit(f"embed=1&{SURE_WIN}", state="idle")
    player.hook("roll").click()
    player.wait_for("failed")
    expect(player.find("[aria-busy]")).to_have_count(0)


@pytest.mark.breaks_things
def test_retry_keeps_what_was_typed_even_with_storage_blocked(visit, host):
    host.cut = ".wasm"
    player = visit(
        state="failed", before="Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
    )
    player.fill(score1=17)
    host.cut = None
    expect(retry(player).field("score1")).to_have_value("17")


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete window.DecompressionStream", "too old"),
        ("WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('opcode'); }", "too old"),
    ],
)
@pytest.mark.breaks_things
def test_a_browser_that_lacks_something_is_told_so(visit, lack, message):
    says(visit(state="failed", before=lack), message)


@pytest.mark.breaks_things
def test_a_script_that_is_not_ours_is_called_damaged(visit, spoil):
    spoil(GLUE, lambda _: SPOILT)
    says(visit(state="failed"), "damaged")


@pytest.mark.breaks_things
def test_a_browser_that_cannot_parse_the_first_script_is_told_that_it_is_too_old(visit, spoil):
    spoil("boot-*.js", lambda script: b"syntax of the future;" + script)
    says(visit(state="failed"), "too old for Tussle. It needs iOS or Safari 17")


def test_a_browser_without_javascript_is_told_so(new_profile, host):
    page = new_profile(java_script_enabled=False).new_page()
    page.goto(host.url)
    assert "needs JavaScript" in page.locator("body").inner_text()
    expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.breaks_things
def test_the_unbuilt_page_says_how_to_build_it(visit):
    with hosted(ROOT, headers=False) as source:
        says(visit(site=source.url, state="failed"), "make run")


@pytest.mark.breaks_things
def test_a_page_that_breaks_off_works_on_the_next_visit(visit, new_profile, host):
    """The browser stops such a page, scripts and all, so it cannot offer Retry itself."""
    host.cut = "/index.html"
    profile = new_profile()
    profile.new_page().goto(host.url, wait_until="commit")
    host.cut = None
    assert visit(SURE_WIN, profile=profile).roll() == "1"


@pytest.mark.breaks_things
def test_a_page_that_is_loading_during_a_deploy_moves_to_the_new_version_with_what_was_typed(visit, host):
    deployed = next_version()
    host.stalled = host.cut = "/app-"
    player = visit(SURE_WIN, state="loading")
    player.fill(name1="Ayla")
    host.folder, host.cut, host.stalled = deployed, None, None
    expect(player.page).to_have_title(TITLE, timeout=60_000)
    assert player.wait_for().roll() == "1"
    expect(player.field("name1")).to_have_value("Ayla")


@pytest.mark.breaks_things
def test_a_card_first_touched_after_a_deploy_rolls_on_that_one_tap(visit, host):
    player = visit(f"embed=1&{SURE_WIN}", state="idle")
    host.folder = next_version()
    player.hook("roll").click()
    expect(player.page).to_have_title(TITLE, timeout=60_000)
    assert player.winner(1) == "1"


def modules_once_idle(player):
    while player.python("from pyapp.ui.shell import preloading; len(preloading._waiting)"):
        player.page.wait_for_timeout(50)
    return player.python("import sys; ' '.join(sys.modules)").split()


def test_a_start_and_a_roll_run_none_of_the_slow_modules(visit):
    player = visit(SURE_WIN)
    player.roll()
    loaded = modules_once_idle(player)
    assert {"json.decoder", "pyapp.ui.seating.who", "pyapp.ui.history.listing"} <= set(loaded)
    assert [name for name in loaded if "seal" in name or name in ("hashlib", "hmac")] == ["pyapp.ui.sealed"]
    assert "codeop" not in loaded  # what traceback imports


def test_a_sealed_roll_is_loaded_while_it_is_on_offer(visit):
    player = visit(SURE_WIN)
    player.tap("Share this set-up")
    assert {"hmac", "pyapp.ui.table.cups"} <= set(modules_once_idle(player))


def test_a_card_loads_nothing_ahead(visit):
    player = visit(f"embed=1&{SURE_WIN}", state="idle")
    player.hook("roll").click()
    assert player.winner(1) == "1"
    assert "pyapp.ui.seating.who" not in modules_once_idle(player)


def test_a_promise_that_nobody_waits_for_does_no_harm(visit):
    """Browsers give old functions a promise to return, as Chromium did with scrollTo."""
    player = visit(SURE_WIN)
    assert player.python("import js; js.Promise.resolve(1); js.Promise.reject(js.Error.new()); 'on'") == "on"
    assert player.roll() == "1"
