"""A real second build, for trying and measuring an update."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.serve import ROOT

TITLE = "The next version"


def build_next_version(folder: Path) -> Path:
    """Its CSS differs by a line, and its Python sets the page's title. Returns the built site."""
    for name in ("pyapp", "static", "tools", "node_modules", "build/libraries"):
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    for name in ("index.html", "netlify.toml"):
        shutil.copy(ROOT / name, folder)
    additions = {
        "pyapp/browser/__init__.py": f"import js; js.document.title = {TITLE!r}",
        "static/css/main.css": "h1 { font-style: italic; }",
    }
    for path, line in additions.items():
        with open(folder / path, "a") as file:
            print(line, file=file)
    subprocess.run([sys.executable, "-m", "tools.build"], cwd=folder, check=True)
    return folder / "dist"
