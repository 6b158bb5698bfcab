"""Ships as `packs` in a build with no cuts, where a library is a plain zip."""

import sys
from tempfile import NamedTemporaryFile


def add(library: bytes) -> list[str]:
    """Names no modules to import ahead: the library is imported in one step."""
    with NamedTemporaryFile(suffix=".zip", delete=False) as file:
        file.write(library)
    sys.path.append(file.name)
    return []
