"""Pyodide as it is published, and the app as source: what `make build CUTS=no` ships in place of the trimmed files."""

import io
from pathlib import Path
from zipfile import ZipFile

from tools.notices import PYODIDE
from tools.runtime.cuts import FETCHED
from tools.serve import ROOT

SITE_CUSTOMIZE = "import sys; sys.path.append('/app/0')"  # where static/js/runtime/runtime.js puts the one part


def zipped(folder: Path, pattern: str) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for path in sorted(folder.glob(pattern)):
            archive.write(path, path.relative_to(folder))
    return content.getvalue()


def standard_library() -> bytes:
    content = io.BytesIO((PYODIDE / "python_stdlib.zip").read_bytes())
    with ZipFile(content, "a") as archive:
        archive.writestr("sitecustomize.py", SITE_CUSTOMIZE)
        archive.write(ROOT / "tools/runtime/uncut_packs.py", "packs.py")
    return content.getvalue()


def write_uncut_files(folder: Path) -> None:
    """By the names that trim.mjs and freeze.py give theirs."""
    files = {
        **{name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs")},
        **{name: zipped(ROOT / "build/libraries", f"{name}/**/*") for name in FETCHED},
        "stdlib": standard_library(),
        "app-source": zipped(ROOT, "pyapp/**/*.py"),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
