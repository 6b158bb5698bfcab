"""Follows the app's code into the library, function by function, to find all that it could import or call.

It errs towards too much: a method counts as called when any code that was reached names it.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from tools.runtime.cuts import DEFERRED, NEVER_CALLED, STAND_INS

type Trail = tuple[str, ...]  # how the app gets there
type Imported = dict[str, tuple[str, str | None]]  # local name → module, and the name in it

# By the name of a function: what it imports from C, where no source shows it.
IMPORTS_FROM_C = {"strptime": "_strptime"}
DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def imported_by(nodes: Iterator[ast.AST], package: str) -> Imported:
    found: Imported = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                found[alias.asname or alias.name] = alias.name, None
                found.setdefault(alias.asname or top, (top, None))
        elif isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, (base, node.module)))
            for alias in node.names:
                found[alias.asname or alias.name.replace("*", f"*{module}")] = module, alias.name
    return found


def top_level(node: ast.AST) -> Iterator[ast.AST]:
    """The statements that run at import, those under `if` and `try` too."""
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(child, ast.If | ast.Try | ast.ExceptHandler):
            yield from top_level(child)


def dotted(node: ast.AST) -> str:
    """The text of a name such as `urllib.parse`, or nothing for any other expression."""
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


class Reach:
    """`source_of` gives a module's source and its package, or None for a module that has no source."""

    def __init__(self, source_of: Callable[[str], tuple[bytes, str] | None], elsewhere: tuple[str, ...]) -> None:
        self.source_of, self.elsewhere = source_of, elsewhere
        self.outline = cache(self._outline)
        self.faults: list[str] = []
        self.followed: set[tuple[str, str]] = set()
        self.named: set[str] = set()
        self.methods: dict[str, list[tuple[str, ast.AST, Trail]]] = defaultdict(list)  # not yet named

    def _outline(self, module: str) -> tuple[str, Imported, dict[str, list[ast.AST]]]:
        source, package = self.source_of(module) or (b"", "")
        tree = ast.parse(source)
        defined: dict[str, list[ast.AST]] = defaultdict(list)
        for node in top_level(tree):
            if isinstance(node, DEFINITIONS):
                defined[node.name].append(node)
            elif isinstance(node, ast.Assign):
                for target in node.targets:
                    defined[dotted(target)].append(node.value)
        return package, imported_by(top_level(tree), package), defined

    def from_app(self, path: str, source: bytes) -> None:
        self.scan("", ast.parse(source), (path,))

    def load_imports_of(self, source: bytes) -> None:
        for module, _ in imported_by(top_level(ast.parse(source)), "").values():
            self.load(module, ("PyScript", "its start"))

    def fault(self, trail: Trail, what: str) -> None:
        self.faults.append(f"{' → '.join(trail)} → {what}")

    def load(self, module: str, trail: Trail) -> bool:
        """Import it here, since whatever the build has imported is shipped."""
        if module.partition(".")[0] in self.elsewhere:
            return False
        by_app = len(trail) == 1
        if by_app and (module in STAND_INS or module.rpartition(".")[0] in DEFERRED):
            self.fault(trail, f"{module}, which tools/runtime/cuts.py cuts")
        try:
            if not module.startswith("pyscript"):  # it needs a browser, and is shipped whole
                import_module(module)
        except (ImportError, AttributeError) as error:
            # The library tries modules of other systems, and copes without them.
            if by_app or self.source_of(module):
                self.fault(trail, f"{module}, which cannot be imported: {error}")
            return False
        return True

    def follow(self, module: str, name: str, trail: Trail) -> None:
        if not module or module.partition(".")[0] in self.elsewhere:
            return
        if self.source_of(f"{module}.{name}"):
            self.load(f"{module}.{name}", trail)
            return
        value = getattr(sys.modules[module], name, None) if module in sys.modules else ...
        if value is None and (module in STAND_INS or (len(trail) == 1 and not hasattr(sys.modules[module], name))):
            self.fault(trail, f"{module}.{name}, which is cut or missing")
        if (module, name) in self.followed or module in STAND_INS or f"{module}.{name}" in NEVER_CALLED:
            return
        self.followed.add((module, name))
        trail = (*trail, f"{module}.{name}")
        _, imported, defined = self.outline(module)
        for node in defined.get(name, ()):
            self.scan(module, node, trail)
        for local, (other, original) in imported.items():
            if original and (local == name or (original == "*" and hasattr(sys.modules.get(other), name))):
                self.follow(other, name if original == "*" else original, trail)

    def scan(self, module: str, root: ast.AST, trail: Trail) -> None:
        package, imported, _ = self.outline(module)
        nodes = list(self.called_parts(module, root, trail))
        own_imports = imported_by(iter(nodes), package)
        for other, name in own_imports.values():
            if self.load(other, trail) and name:
                self.follow(other, name, trail)
        imported = imported | own_imports
        for node in nodes:
            if isinstance(node, ast.Name) and node.id not in own_imports:
                self.follow(module, node.id, trail)
            elif isinstance(node, ast.Attribute):
                self.name(node.attr, trail)
                if owner := imported.get(dotted(node.value)):
                    other = ".".join(filter(None, owner))
                    if other in sys.modules or self.source_of(other):
                        self.follow(other, node.attr, trail)

    def called_parts(self, module: str, node: ast.AST, trail: Trail) -> Iterator[ast.AST]:
        yield node
        for child in ast.iter_child_nodes(node):
            is_method = module and isinstance(node, ast.ClassDef) and isinstance(child, DEFINITIONS)
            name = getattr(child, "name", "")
            if f"{module}.{name}" in NEVER_CALLED:
                continue
            if is_method and not name.startswith("__") and name not in self.named:
                self.methods[name].append((module, child, trail))
            else:
                yield from self.called_parts(module, child, trail)

    def name(self, attribute: str, trail: Trail) -> None:
        if attribute in IMPORTS_FROM_C:
            self.load(IMPORTS_FROM_C[attribute], (*trail, attribute))
        self.named.add(attribute)
        for module, method, way in self.methods.pop(attribute, ()):
            self.scan(module, method, (*way, attribute))
