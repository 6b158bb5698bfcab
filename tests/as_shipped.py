"""Has the tests import the app with its NamedTuples written out, as the build ships them. Line numbers stay."""

import ast
import sys
from importlib.machinery import PathFinder, SourceFileLoader

from tools.runtime import named_tuples
from tools.runtime.compiling import Plain


class Loader(SourceFileLoader):
    def get_code(self, name):
        """Never from __pycache__, which holds the classes as they are in the source."""
        return compile(Plain().visit(ast.parse(self.get_data(self.path))), self.path, "exec", dont_inherit=True)


class Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        if name.startswith("pyapp.") and (spec := PathFinder.find_spec(name, path)):
            spec.loader = Loader(name, spec.origin)
            return spec
        return None


def install():
    sys.modules["named_tuples"] = named_tuples
    sys.meta_path.insert(0, Finder)
