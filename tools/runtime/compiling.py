"""Source into bytecode that is small and quick to import."""

import ast
from types import CodeType

# typing would compile this at each start, for each class, and import ast to read the annotations.
NAMED_TUPLE = """
__slots__ = ()
_fields = {fields!r}
def __new__(_cls, {names}):
    return _new_tuple(_cls, ({names},))
"""
NAMED_TUPLE_IMPORTS = "from named_tuples import Base as _NamedTuple; _new_tuple = tuple.__new__"

# An entry of a line table, whose format is in CPython's InternalDocs, and how many bytes of code it covers.
SAME_LINE, SAME_LINE_COVERS = bytes([0xEF, 0]), 16


def without_signatures(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns, node.type_params = None, []


def parsed_at(node: ast.stmt, source: str) -> list[ast.stmt]:
    tree = ast.parse(source)
    for part in ast.walk(tree):
        ast.copy_location(part, node)
    return tree.body


class Plain(ast.NodeTransformer):
    """Writes each NamedTuple out as the class that it stands for, and drops the annotations of variables."""

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | list[ast.AST]:
        if [getattr(base, "id", None) for base in node.bases] != ["NamedTuple"]:
            return node  # something may read its annotations
        fields = {part.target.id: part.value for part in node.body if isinstance(part, ast.AnnAssign)}  # type: ignore[union-attr]
        *attributes, new = parsed_at(node, NAMED_TUPLE.format(fields=tuple(fields), names=", ".join(fields)))
        assert isinstance(new, ast.FunctionDef)
        new.args.defaults = [default for default in fields.values() if default]
        node.body = [*(part for part in node.body if not isinstance(part, ast.AnnAssign)), *attributes, new]
        node.bases = [ast.copy_location(ast.Name("_NamedTuple", ast.Load()), node)]
        return [*parsed_at(node, NAMED_TUPLE_IMPORTS), node]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.copy_location(ast.Assign([node.target], node.value) if node.value else ast.Pass(), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node  # a local's annotation costs nothing


def functions_in(code: CodeType) -> list[CodeType]:
    return [value for value in code.co_consts if isinstance(value, CodeType)]


def longest(code: CodeType) -> int:
    return max([len(code.co_code), *map(longest, functions_in(code))])


def with_line_table(code: CodeType, table: bytes) -> CodeType:
    constants = (with_line_table(value, table) if isinstance(value, CodeType) else value for value in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def without_lines(module: CodeType) -> CodeType:
    """A traceback then gives a function's first line. All functions share one table, which is stored only once."""
    return with_line_table(module, SAME_LINE * (longest(module) // SAME_LINE_COVERS + 1))


def compiled(path: str, source: bytes | str) -> CodeType:
    """Without docstrings or annotations, which nothing reads, or line numbers."""
    is_app = path.startswith("pyapp/")
    tree = ast.parse(source)
    without_signatures(tree)
    return without_lines(compile(Plain().visit(tree) if is_app else tree, path, "exec", optimize=2, dont_inherit=True))
