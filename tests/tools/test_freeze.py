"""The build's check that the app can reach nothing that the site's Python lacks."""

import io
import marshal
import shutil
import subprocess
from compression import zstd
from zipfile import ZipFile

import pytest

from tools.serve import ROOT


def node(*arguments, root=ROOT):
    return subprocess.run(["node", *arguments], cwd=root, capture_output=True, text=True)


@pytest.fixture(scope="module")
def trimmed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    node("tools/runtime/trim.mjs", folder).check_returncode()
    return folder


@pytest.fixture
def freeze(trimmed, tmp_path):
    def freeze(source, root=ROOT):
        (tmp_path / "pyapp").mkdir()
        (tmp_path / "pyapp/feature.py").write_text(source)
        return node("tools/runtime/freeze.mjs", trimmed, tmp_path, root=root)

    return freeze


def test_whatever_is_cut_or_missing_fails_the_build_and_is_named(freeze):
    built = freeze(
        "import html, os, urllib.parse as urls\n"
        "def on_a_tap(text):\n"
        "    import asyncio, tkinter\n"
        "    return html.unescape(text), urls.urlsplit(text), os.startfile\n"
    )
    assert built.returncode == 1
    for fault in ("html.entities.html5", "ipaddress.ip_address", "asyncio", "tkinter", "os.startfile"):
        assert f"→ {fault}, which" in built.stderr
    assert "pyapp/feature.py → html.unescape → " in built.stderr


def test_what_the_library_imports_only_when_called_is_shipped(freeze, trimmed):
    freeze(
        "import time\n"
        "from html import escape\n"
        "def on_a_tap(text, data):\n"
        "    return time.strptime(text, '%Y'), data.decode('cp1252'), escape(text)\n"
    ).check_returncode()
    library = marshal.loads(
        zstd.decompress(ZipFile(io.BytesIO((trimmed / "stdlib").read_bytes())).read("library.pack"))
    )
    assert {"_strptime", "calendar", "encodings.cp1252", "html"} <= library.keys()
    assert not {"csv", "zipfile", "encodings.cp1251"} & library.keys()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("DEFERRED['telnetlib'] = ''", "Nothing to cut: telnetlib"),
        ("STAND_INS['telnetlib'] = ''", "stand-in for telnetlib replaces nothing"),
    ],
)
def test_a_cut_that_no_longer_applies_fails_the_build(freeze, tmp_path, change, message):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "tools", project / "tools")
    shutil.copytree(ROOT / "node_modules/pyodide", project / "node_modules/pyodide")
    shutil.copytree(ROOT / "node_modules/@pyscript/core/src", project / "node_modules/@pyscript/core/src")
    with open(project / "tools/runtime/cuts.py", "a") as cuts:
        cuts.write(change)
    built = freeze("", root=project)
    assert built.returncode == 1
    assert message in built.stderr
