"""Writes the library and the app as bytecode, with only the modules that the app can reach."""

import ast
import codecs
import marshal
import os
import sys
from _zstd import ZstdCompressor
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from typing import Any

from tools.runtime.compiling import compiled
from tools.runtime.cuts import DEFERRED, PATCHES, STAND_INS
from tools.runtime.reach import Reach

PYSCRIPT = "/project/node_modules/@pyscript/core/src/stdlib"
PYSCRIPT_UNUSED = ("pyscript/media.py", "pyscript/fs.py")
NOT_IN_THE_LIBRARY = ("pyapp", "polyscript", "_pyscript", "js", "jsffi", "pyodide_js")
# No import statement names these: json.loads looks them up when it reads a file's bytes.
CODECS = ("utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")

# Start-up makes no garbage worth the search; pyapp.main turns the collector back on.
SITE_CUSTOMIZE = b"""
import gc, packs
gc.disable()
packs.add(__loader__.get_data("library.pack"))
with open("/app.pack", "rb") as file:
    packs.add(file.read())
"""

type Sources = dict[str, bytes]  # by path
STDLIB: Any = ast.__spec__.loader


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def sources(root: str, package: str) -> Sources:
    paths = (f"{folder}/{name}" for folder, _, names in os.walk(f"{root}/{package}") for name in names)
    return {os.path.relpath(path, root): read(path) for path in sorted(paths) if path.endswith(".py")}


def module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def source_of(module: str) -> tuple[bytes, str] | None:
    stem = module.replace(".", "/")
    for path, package in ((f"{stem}/__init__.py", module), (f"{stem}.py", module.rpartition(".")[0])):
        with suppress(OSError):
            return pyscript.get(path) or STDLIB.get_data(path), package
    return None


def load_codecs(app: Sources) -> None:
    """Those that the app names in any string, since `decode` looks a codec up only when it is called."""
    nodes = (node for source in app.values() for node in ast.walk(ast.parse(source)))
    strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    for name in sorted(strings | set(CODECS)):
        if name[:1].isalpha() and name.replace("-", "").replace("_", "").isalnum():
            with suppress(LookupError):
                codecs.lookup(name)


def library_for(app: Sources) -> Sources:
    """What Pyodide has loaded by now, and all that the app could add."""
    reach = Reach(source_of, NOT_IN_THE_LIBRARY)
    for path, source in app.items():
        reach.from_app(path, source)
    for path, source in pyscript.items():
        if module_at(path) not in STAND_INS:
            reach.load_imports_of(source)
    if reach.faults:
        raise ImportError("\n".join(["The app can reach what the site's Python lacks:", *dict.fromkeys(reach.faults)]))
    load_codecs(app)
    specs: list[Any] = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    paths = [spec.origin.partition(".zip/")[2] for spec in specs if spec and ".zip/" in (spec.origin or "")]
    return with_cuts({path: STDLIB.get_data(path) for path in paths} | pyscript)


def with_cuts(library: Sources) -> Sources:
    paths = {module_at(path): path for path in library}
    for module, source in STAND_INS.items():
        if not source_of(module):
            raise LookupError(f"The stand-in for {module} replaces nothing")
        library[f"{module.replace('.', '/')}.py"] = source.encode()
    if absent := (DEFERRED.keys() | PATCHES.keys()) - paths.keys():
        raise LookupError(f"Nothing to cut: {', '.join(absent)}")
    for module, patches in PATCHES.items():
        for old, new in patches:
            if library[paths[module]].count(old.encode()) != 1:
                raise LookupError(f"{module} no longer holds {old!r} once")
            library[paths[module]] = library[paths[module]].replace(old.encode(), new.encode())
    return library


def bytecode(path: str, source: bytes) -> bytes:
    return marshal.dumps(compiled(path, source))


def pack(code: Sources) -> bytes:
    modules = {}
    for path, source in sorted(code.items()):
        name = module_at(path)
        meanwhile = bytecode(path, DEFERRED[name].encode()) if name in DEFERRED else None
        modules[name] = path.endswith("__init__.py"), bytecode(path, source), meanwhile
    # Not compression.zstd, which would then count as needed.
    return ZstdCompressor(level=19).compress(marshal.dumps(modules), ZstdCompressor.FLUSH_FRAME)


def write_library(code: Sources) -> None:
    """Python starts from a zip. Only what it needs before the pack can be used stays loose in there."""
    from zipfile import ZipFile, ZipInfo  # only now, or it would count as needed

    loose = {path: code.pop(path) for path in ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")}
    loose |= {"sitecustomize.py": SITE_CUSTOMIZE, "packs.py": read("/project/tools/runtime/packs.py")}
    unchecked_header = MAGIC_NUMBER + b"\1" + bytes(11)
    with ZipFile("/output/stdlib", "w") as archive:
        archive.writestr(ZipInfo("library.pack"), pack(code))
        for path, source in loose.items():
            archive.writestr(ZipInfo(f"{path}c"), unchecked_header + bytecode(path, source))


pyscript = {path: source for path, source in sources(PYSCRIPT, "pyscript").items() if path not in PYSCRIPT_UNUSED}
app = sources("/app", "pyapp")
write_library(library_for(app) | {"named_tuples.py": read("/project/tools/runtime/named_tuples.py")})
with open("/output/app", "wb") as file:
    file.write(pack(app))
