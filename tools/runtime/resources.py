"""Ships as importlib.resources, with a fetched library's data files. The real one needs zipfile and tempfile."""

FILES: dict[str, bytes] = {}


class File:
    def __init__(self, name: str) -> None:
        self.name = name

    def joinpath(self, name: str) -> File:
        return File(name)

    def read_bytes(self) -> bytes:
        return FILES[self.name]


def files(package: str) -> File:
    return File(package)
