"""The licences of the libraries in requirements.txt, for notices.txt."""

from importlib.metadata import distributions

from tools.serve import ROOT


def library_licences() -> dict[str, str]:
    """Each one's own text, by its name and version."""
    return {
        f"{library.name} {library.version}": (library.read_text("licenses/LICENSE") or "").strip()
        for library in sorted(distributions(path=[str(ROOT / "build/libraries")]), key=lambda one: one.name)
    }
