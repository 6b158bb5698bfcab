"""Writes the library and the app as bytecode, with only the modules that the app can reach."""

import ast
import codecs
import marshal
import os
import sys
from _zstd import ZstdCompressor, ZstdDict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from typing import Any

from tools.runtime import packs
from tools.runtime.compiling import compiled
from tools.runtime.cuts import DEFERRED, FETCHED, STAND_INS
from tools.runtime.parts import PARTS, part_of
from tools.runtime.reach import Reach

PYSCRIPT = "/project/node_modules/@pyscript/core/src/stdlib"
PYSCRIPT_UNUSED = ("pyscript/media.py", "pyscript/fs.py")
NOT_IN_THE_LIBRARY = ("pyapp", "polyscript", "_pyscript", "js", "jsffi", "pyodide_js", "packs", *FETCHED)
# No import statement names these: json.loads looks them up when it reads a file's bytes.
CODECS = ("utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")

# Start-up makes no garbage worth the search; pyapp.main turns the collector back on.
SITE_CUSTOMIZE = b"""
import gc, os, packs
gc.disable()
def read(name):
    with open(f"/app/{name}", "rb") as file:
        return file.read()
packs.start(__loader__.get_data("library.pack"), map(read, os.listdir("/app")))
"""
# Python needs these before the pack can be used, unless they are built into it.
FIRST_IMPORTS = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

type Sources = dict[str, bytes]  # by path
STDLIB: Any = ast.__spec__.loader


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def sources(root: str, package: str, suffix: str = ".py") -> Sources:
    paths = (f"{folder}/{name}" for folder, _, names in os.walk(f"{root}/{package}") for name in names)
    return {os.path.relpath(path, root): read(path) for path in sorted(paths) if path.endswith(suffix)}


def module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def source_of(module: str) -> tuple[bytes, str] | None:
    stem = module.replace(".", "/")
    for path, package in ((f"{stem}/__init__.py", module), (f"{stem}.py", module.rpartition(".")[0])):
        with suppress(OSError):
            return pyscript.get(path) or STDLIB.get_data(path), package
    return None


def load_codecs(app: Sources) -> None:
    """Those that the code names in any string, since `decode` looks a codec up only when it is called."""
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
    import_module("threading")  # Pyodide's C code imports it when a promise is rejected
    return with_cuts(standard_sources(sys.modules) | pyscript)


def standard_sources(modules: Iterable[str]) -> Sources:
    """Of those loaded modules that came from the standard library's archive."""
    specs: list[Any] = [getattr(sys.modules[name], "__spec__", None) for name in modules]
    paths = [spec.origin.partition(".zip/")[2] for spec in specs if spec and ".zip/" in (spec.origin or "")]
    return {path: STDLIB.get_data(path) for path in paths}


def fetched_library(package: str) -> Sources:
    """With what it adds of the standard library, in an order in which each module finds its imports done."""
    left_out = [f"{package}.{name}" for name in FETCHED[package]]
    own = {path: source for path, source in sources("/libraries", package).items() if module_at(path) not in left_out}
    before = set(sys.modules)
    resources = resources_of(package)
    packs.add(compressed(pack(own | resources)))
    for path in own:
        import_module(module_at(path))
    load_codecs(own)
    loaded = [name for name in sys.modules if name not in before]
    code = own | resources | standard_sources(loaded)
    paths = {module_at(path): path for path in code}
    for name in loaded:  # or the next library would count on them
        del sys.modules[name]
    del sys.meta_path[0]
    return {paths[name]: code[paths[name]] for name in loaded if name in paths}


def resources_of(package: str) -> Sources:
    """A library's data files go into a stand-in for the module that it reads them with."""
    files = {os.path.basename(path): data for path, data in sources("/libraries", package, ".bin").items()}
    source = read("/project/tools/runtime/resources.py") + f"FILES.update({files!r})".encode()
    return {"importlib/resources.py": source} if files else {}


def with_cuts(library: Sources) -> Sources:
    for module, source in STAND_INS.items():
        if not source_of(module):
            raise LookupError(f"The stand-in for {module} replaces nothing")
        library[f"{module.replace('.', '/')}.py"] = source.encode()
    if absent := DEFERRED.keys() - set(map(module_at, library)):
        raise LookupError(f"Nothing to cut: {', '.join(absent)}")
    return library


def bytecode(path: str, source: bytes) -> bytes:
    return marshal.dumps(compiled(path, source))


def pack(code: Sources, deferred: Mapping[str, str] = DEFERRED) -> bytes:
    modules = {}
    for path, source in code.items():
        name = module_at(path)
        meanwhile = bytecode(path, deferred[name].encode()) if name in deferred else None
        modules[name] = path.endswith("__init__.py"), bytecode(path, source), meanwhile
    return marshal.dumps(modules)


def compressed(content: bytes, library: bytes = b"") -> bytes:
    """Not with compression.zstd, which would then count as needed."""
    prefix = ZstdDict(library, is_raw=True).as_prefix if library else None
    return ZstdCompressor(level=19, zstd_dict=prefix).compress(content, ZstdCompressor.FLUSH_FRAME)


def write(name: str, content: bytes) -> None:
    with open(f"/output/{name}", "wb") as file:
        file.write(content)


def write_library(code: Sources) -> bytes:
    """Python starts from a zip, with the pack inside it. Returns that pack."""
    from zipfile import ZipFile, ZipInfo  # only now, or it would count as needed

    loose = {path: source for path, source in code.items() if path in FIRST_IMPORTS}
    loose |= {"sitecustomize.py": SITE_CUSTOMIZE, "packs.py": read("/project/tools/runtime/packs.py")}
    packed = pack({path: code[path] for path in sorted(code.keys() - loose.keys())})
    unchecked_header = MAGIC_NUMBER + b"\1" + bytes(11)
    with ZipFile("/output/stdlib", "w") as archive:
        archive.writestr(ZipInfo("library.pack"), compressed(packed))
        for path, source in sorted(loose.items()):
            archive.writestr(ZipInfo(f"{path}c"), unchecked_header + bytecode(path, source))
    return packed


pyscript = {path: source for path, source in sources(PYSCRIPT, "pyscript").items() if path not in PYSCRIPT_UNUSED}
app = sources("/app", "pyapp")
library = library_for(app)
for name in FETCHED if os.path.isdir("/libraries") else ():
    # A package's own code runs last, so that its modules can be imported one at a time.
    write(name, compressed(pack(fetched_library(name), {name: ""})))
library_pack = write_library(library | {"named_tuples.py": read("/project/tools/runtime/named_tuples.py")})
for part in PARTS:
    own = {path: source for path, source in app.items() if part_of(path) == part}
    write(f"app-{part}", compressed(pack(own), library_pack))
