"""The HTML recipe, on a page of another site: the app is on localhost and its host page on 127.0.0.1."""

import os
import shutil
import subprocess
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from selenium.common.exceptions import WebDriverException

from pyapp.formats.wiki.snippets import snippets
from tests.hosting import hosted
from tests.wide import adventure
from tools import serve

TROLL = {"rule": "contest", "name2": "Troll", "score2": "9"}


@pytest.fixture
def visit(player, tmp_path):
    with hosted(tmp_path, headers=False) as host:

        def visit(body):
            (tmp_path / "index.html").write_text(f"<!doctype html><title>The bridge</title>{body}")
            player.driver.get(f"http://127.0.0.1:{host.server_port}/")

        yield visit


def html_recipe(site):
    return snippets(site.url, TROLL, adventure.host_script())["html"]


def play_three_cards(player, site, visit, sandbox=""):
    """The first gives its Python up to the third, and takes another for a rematch."""
    recipe = html_recipe(site)
    visit(recipe.code.replace("<iframe", f"<iframe {sandbox}") * 3 + recipe.admin_code)
    steps, frames, results = player.driver.execute_script("return history.length"), player.all("iframe"), []
    for frame in frames:
        with player.inside(frame):
            assert (player.state(), player.height()) == ("idle", 320)
            player.type("score-1", "8")
            results.append((player.roll_a_contest(8, 9), player.faces(1), player.faces(2)))

    def is_resting():
        with suppress(WebDriverException), player.inside(frames[0]):  # it may be in mid-reload
            return player.state() == "idle"

    player.until(is_resting, "the first card to give its Python up")
    assert player.driver.execute_script("return history.length") == steps
    with player.inside(frames[0]):
        assert (player.hook("verdict").get_dom_attribute("data-winner"), player.faces(1), player.faces(2)) == results[0]
        player.roll_a_contest(8, 9)
        assert "Not saved" not in player.text("#verdict")


def test_cards_on_another_site_start_when_touched_and_keep_their_results(player, site, visit):
    play_three_cards(player, site, visit)


def test_the_adventure_plays_to_its_end_as_a_page_of_the_site(player, site):
    player.driver.get(f"{site.url}adventure.html")
    adventure.play(player)


def test_the_adventure_plays_to_its_end_in_frames_on_another_site(player, site, visit):
    visit(f'<meta charset="utf-8">{html_recipe(site).admin_code}{adventure.written_for("html", site.url)}')
    adventure.play(player)


def test_a_sandbox_that_keeps_its_origin_rolls(player, site, visit):
    frame = html_recipe(site).code
    visit(frame.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"'))
    with player.inside(player.find("iframe")):
        player.type("score-1", "8")
        player.roll_a_contest(8, 9)
        assert player.contests_kept() == 1


def test_a_sandbox_with_no_origin_rolls(player, site, visit, tmp_path, monkeypatch):
    """Under the headers as Netlify's build command leaves them, which WebKit needs here."""
    config = Path(shutil.copy(serve.ROOT / "netlify.toml", tmp_path))
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist/_headers").touch()
    name_the_site = tomllib.loads(config.read_text())["build"]["command"].partition(" && ")[2]
    subprocess.run(name_the_site, shell=True, cwd=tmp_path, env=os.environ | {"URL": site.url[:-1]}, check=True)
    monkeypatch.setattr(serve, "HEADER_RULES", tomllib.loads(config.read_text())["headers"])
    play_three_cards(player, site, visit, 'sandbox="allow-scripts"')
