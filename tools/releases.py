"""An earlier release, built from its commit, for trying an upgrade and for measuring beside."""

import io
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.serve import ROOT

LATEST = "115a187"


def build_release(commit: str, folder: Path) -> Path:
    """With today's packages, so that it needs no network: its Pyodide and PyScript are the same."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise LookupError(f"git's history lacks commit {commit} (try git fetch --unshallow)")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    shutil.copytree(ROOT / "node_modules", folder / "node_modules", symlinks=True)
    shutil.copytree(ROOT / "build/libraries", folder / "build/libraries")
    subprocess.run([sys.executable, "-m", "tools.build"], cwd=folder, check=True)
    return folder / "dist"
