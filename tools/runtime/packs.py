"""A quicker way to import, which ships with the site: all bytecode in one dict.

zipimport opens, reads and unmarshals every module twice.
"""

import marshal
import sys
from _zstd import ZstdDecompressor, ZstdDict

TYPE_CHECKING = False  # this runs before typing can be imported
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:
    ModuleSpec = type(sys.__spec__)

# By module name: whether it is a package, its marshalled code, and what runs in its place if it is deferred.
Pack = dict[str, tuple[bool, bytes, bytes | None]]


class Importer:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.pack:
            return None
        return ModuleSpec(name, self, is_package=self.pack[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        _, code, meanwhile = self.pack[module.__name__]
        module.__file__ = module.__name__  # chardet looks at how it ends
        if meanwhile is not None:
            defer(module, code)
        exec(marshal.loads(meanwhile or code), module.__dict__)


def defer(module: ModuleType, code: bytes) -> None:
    """Run the module's code only when something asks for a name that it does not have yet."""
    names = module.__dict__

    def real(name: str) -> Callable[..., object]:
        if names.get("__getattr__") is missing:
            del names["__getattr__"]
            exec(marshal.loads(code), names)
        return getattr(module, name)  # type: ignore[no-any-return]

    def missing(name: str) -> object:
        if name.startswith("__") and name != "__all__":  # the import system probes for these
            raise AttributeError(name)
        return real(name)

    names["__getattr__"] = missing
    names["__later__"] = lambda name: lambda *arguments, **keywords: real(name)(*arguments, **keywords)


def start(packed_library: bytes, packed_parts: Iterable[bytes]) -> None:
    """The app's parts refer back to the library's bytes, which makes up for most of what splitting it costs."""
    library = ZstdDecompressor().decompress(packed_library)
    prefix = ZstdDict(library, is_raw=True).as_prefix
    pack: Pack = marshal.loads(library)
    for part in packed_parts:
        pack |= marshal.loads(ZstdDecompressor(prefix).decompress(part))
    sys.meta_path.insert(0, Importer(pack))


def add(packed: bytes) -> Pack:
    """A library that was fetched later."""
    pack: Pack = marshal.loads(ZstdDecompressor().decompress(packed))
    sys.meta_path.insert(0, Importer(pack))
    return pack
