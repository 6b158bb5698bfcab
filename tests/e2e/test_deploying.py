import json
import os
import re
import shutil
import signal
import subprocess
from base64 import b64encode
from hashlib import sha256
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.hosting import DIST, hosted
from tools.serve import HEADER_RULES, ROOT

SURE_WIN = "rule=contest&score1=50&score2=0"
NETLIFY_PARSER = """
import { resolveConfig } from "@netlify/config";
const { config } = await resolveConfig({ cwd: process.argv[1], offline: true, buffer: true });
console.log(JSON.stringify(config));
"""


def as_netlify_reads(folder):
    parse = ["node", "--input-type=module", "-e", NETLIFY_PARSER, folder]
    return json.loads(subprocess.run(parse, cwd=ROOT / "tests", check=True, capture_output=True).stdout)


def test_netlifys_own_parser_reads_what_we_meant():
    config = as_netlify_reads(ROOT)
    assert config["build"]["command"].startswith("make build ")
    assert config["build"]["publish"] == str(DIST)
    assert config["build"]["environment"].keys() == {"NODE_VERSION", "PYTHON_VERSION"}
    assert config["headers"] == HEADER_RULES


def test_a_dropped_folder_gets_the_same_headers(tmp_path):
    shutil.copy(DIST / "_headers", tmp_path)
    (tmp_path / "netlify.toml").write_text('build.publish = "."')
    assert as_netlify_reads(tmp_path)["headers"] == HEADER_RULES


def test_the_notices_hold_the_licence_of_everything_that_is_bundled():
    notices = (DIST / "notices.txt").read_text("utf-8-sig")
    bundled = json.loads((ROOT / "package.json").read_text())["dependencies"].keys() - {"esbuild", "spdx-license-list"}
    for name in (*bundled, "polyscript", "reflected-ffi", "codedent", "Emscripten", "zlib", "mpdecimal"):
        assert re.search(f"^{name}[ :]", notices, re.MULTILINE), name
    for text in ("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Mozilla Public License Version 2.0"):
        assert text in notices
    assert "<year>" not in notices


def test_the_notices_hold_the_terms_that_have_no_standard_text():
    sections = (DIST / "notices.txt").read_text("utf-8-sig").split("=" * 78)

    def terms_of(name):
        return next(" ".join(section.split()) for section in sections if name in section)

    assert "Copyright (c) 1998-2001 by Secret Labs AB. All rights reserved." in terms_of("Regular Expression Engine")
    assert "CNRI LICENSE AGREEMENT FOR PYTHON 1.6" in terms_of("Python Software Foundation")  # which those refer to
    assert re.search("Apache License.*LLVM Exceptions.*Sections 4.a., 4.b. and 4.d.", terms_of("libc++"))
    assert "liblzma is in the public domain" in terms_of("liblzma")


def test_a_link_preview_has_a_picture_of_the_size_it_names():
    tags = dict(re.findall(r'property="og:([\w:]+)" content="(.*?)"', (DIST / "index.html").read_text()))
    assert tags["title"].startswith("Tussle")
    assert Image.open(DIST / tags["image"]).size == (int(tags["image:width"]), int(tags["image:height"]))


def test_content_named_files_are_cached_for_good_and_all_others_revalidated(host):
    for path in ["", *(file.relative_to(DIST).as_posix() for file in DIST.rglob("*.*"))]:
        with urlopen(host.url + path) as response:
            if digest := re.fullmatch(r"assets/.*-(\w{10})\.\w+", path):
                assert sha256(response.read()).hexdigest().startswith(digest[1])
                assert "immutable" in response.headers["Cache-Control"]
            else:
                assert response.headers["Cache-Control"] == "no-cache", path
            assert (response.headers["Content-Type"] == "application/wasm") == path.endswith(".wasm")


def test_the_policy_allows_framing_and_the_one_inline_script_but_no_eval_or_other_host(host):
    with urlopen(host.url) as response:
        policy, page = response.headers["Content-Security-Policy"], response.read()
        assert "X-Frame-Options" not in response.headers
    (inline,) = re.findall(rb"<script>(.*?)</script>", page)
    allowed = {"'self'", "'none'", "'wasm-unsafe-eval'", f"'sha256-{b64encode(sha256(inline).digest()).decode()}'"}
    directives = {name: set(sources) for name, *sources in map(str.split, policy.split(";"))}
    assert set().union(*directives.values()) == allowed
    assert "default-src" in directives
    assert "frame-ancestors" not in directives


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), folder], check=True)
    return folder


def test_a_fresh_clone_runs_with_one_command(clone, visit):
    with subprocess.Popen(
        ["make", "run", "PORT=0"], cwd=clone, stdout=subprocess.PIPE, text=True, process_group=0
    ) as make:
        try:
            site = next(found[0] for line in make.stdout if (found := re.search(r"http://localhost:\d+/", line)))
            assert visit(SURE_WIN, site=site).roll() == "1"
        finally:
            os.killpg(make.pid, signal.SIGTERM)


@pytest.mark.breaks_things
def test_the_package_runs_from_a_sub_folder_and_then_offline(clone, visit, tmp_path):
    subprocess.run(["make", "package"], cwd=clone, check=True)
    shutil.unpack_archive(clone / "tussle.zip", tmp_path / "games/tussle")
    assert (tmp_path / "games/tussle/_headers").read_text() == (DIST / "_headers").read_text()
    with hosted(tmp_path, headers=False) as host:
        player = visit(SURE_WIN, site=f"{host.url}games/tussle/")
        expect(player.find("html")).to_have_attribute("data-offline", "ready")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert player.reload().roll() == "1"


def test_netlifys_build_command_gives_the_picture_and_both_policies_the_sites_address(clone):
    site = "https://tussle.example"
    command = as_netlify_reads(clone)["build"]["command"]
    subprocess.run(command, shell=True, cwd=clone, env=os.environ | {"URL": site}, check=True)
    assert f'property="og:image" content="{site}/assets/' in (clone / "dist/index.html").read_text()
    for file in ("netlify.toml", "dist/_headers"):
        assert f"script-src 'self' {site}" in (clone / file).read_text()
    subprocess.run(["git", "checkout", "netlify.toml"], cwd=clone, check=True)
