"""A build with no cuts is where an upgrade of Pyodide or PyScript starts, so it must be a working site."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from tests.e2e.test_pasting import load, paste
from tools.serve import ROOT

BUILD = "import pathlib, sys, tools.build; tools.build.build(pathlib.Path(sys.argv[1]), cuts=False)"


def test_a_build_with_no_cuts_ships_pyodide_as_published_and_plays(visit, host, tmp_path):
    host.folder = tmp_path / "site"
    libraries = os.environ | {"PYTHONPATH": "build/libraries"}
    subprocess.run([sys.executable, "-c", BUILD, host.folder], cwd=ROOT, env=libraries, check=True)
    (wasm,) = host.folder.glob("assets/*.wasm")
    assert wasm.read_bytes() == (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()

    player = visit("lang=de&rule=contest&name1=Ayla&score1=50&score2=0")
    assert player.roll() == "1"
    expect(player.verdict).to_contain_text("Ayla siegt")
    assert player.python("import ipaddress; str(ipaddress.ip_address(1))") == "0.0.0.1"  # otherwise a stand-in

    player = visit()
    player.tap("Who")
    paste(player, "```statblock\nname: Wight\nstats: [15, 14, 16, 10, 13, 15]\n```")
    expect(player.sheet.get_by_label("Wight, WIS")).to_have_value("13")
    load(player, "Name,Wits\nÉlodie,7".encode("cp1252"))
    expect(player.sheet.get_by_label("Élodie, Wits")).to_have_value("7")
