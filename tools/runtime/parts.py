"""The app ships in parts, so that an update brings only those that changed.

Each part costs some bytes and a request at every start, so there are few.
"""

# A file is in the first part that names a folder of it.
PARTS = {
    "rules": ("pyapp/core/", "pyapp/games/", "pyapp/text/", "pyapp/locales/"),
    "characters": ("pyapp/formats/pasting/", "pyapp/ui/library/"),
    "data": ("pyapp/formats/", "pyapp/storage/"),
    "table": ("pyapp/table/", "pyapp/ui/table/", "pyapp/ui/shell/", "pyapp/browser/"),
    "features": ("pyapp/",),
}


def part_of(path: str) -> str:
    return next(part for part, folders in PARTS.items() if path.startswith(folders))
