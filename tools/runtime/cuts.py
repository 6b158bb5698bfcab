"""Every change to the Python of the standard library, Pyodide and PyScript, by module name.

The build fails if one of them no longer applies, or if the app can reach something that a stand-in lacks.
"""

# In place of what is imported at start but no web page can use. A name set to None only lets an import pass.
STAND_INS = {
    # Tussle needs no event loop: see pyapp/browser/promises.py. Pyodide asks it for a future whenever a function
    # returns a promise, as a browser's may begin to. Nobody waits for that one.
    "asyncio": (
        "class Unused:\n"
        "    def create_future(self): return self\n"
        "    def done(self): return True\n"
        "get_event_loop = Unused"
    ),
    "pyodide.webloop": "def _initialize_event_loop(): pass",
    # Slow to import, and only for looks: colours in a terminal.
    "_colorize": (
        "class Plain(str):\n"
        "    def __getattr__(self, name): return self\n"
        "def get_theme(**_): return Plain()\n"
        "def can_colorize(**_): return False"
    ),
    # Large, and only for html.unescape and for host names in urllib.parse.urlsplit.
    "html.entities": "html5 = None",
    "ipaddress": "",
    # Slow to import, and `when` only asks whether its target is one of these.
    "pyscript.web": "class Element: pass\nclass ElementCollection: pass",
    # The signatures that help() would show for Pyodide's own functions.
    "_pyodide.docstring": "def get_cmeth_docstring(function): return ''",
    # Tussle installs no packages. The installer would bring in shutil, zipfile, tempfile, pathlib and every
    # compressor; these are the three names that Pyodide's loader reads from it.
    "pyodide._package_loader": (
        "from collections import UserString\n"
        "SITE_PACKAGES = DSO_DIR = UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}

# Imported at start but seldom used then. Each runs when one of its names is first asked for, and until then only
# this does. `__later__(name)` is a function that can be imported now and runs the module when it is called.
DEFERRED = {
    "base64": "",
    "traceback": "print_exception = __later__('print_exception')",
    # Starting runs five fixed lines of Python, which need none of eval_code's tokenizing and rewriting.
    "_pyodide._base": (
        "def eval_code(source, globals=None, *arguments, **keywords):\n"
        "    first, _, last = source.rpartition('; ')\n"
        "    if last not in ('{}', 'importlib', '__main__.__dict__', 'builtins.__dict__', 'import pyapp.main'):\n"
        "        return __later__('eval_code')(source, globals, *arguments, **keywords)\n"
        "    if last.startswith('import '):\n"
        "        return exec(source, globals)\n"
        "    exec(first, globals)\n"
        "    return eval(last, globals)"
    ),
    "pyodide.code": "from _pyodide._base import eval_code",
}

# The libraries of requirements.txt, each in a pack that is fetched when first needed, and the modules left out of it.
FETCHED = {"yaml": ("cyaml",), "chardet": ("cli", "__main__", "evaluation", "equivalences", "universaldetector")}

# Functions and methods that the app seems to reach but cannot, so that what they import need not be shipped.
NEVER_CALLED = {
    "traceback._find_keyword_typos",  # for a SyntaxError, and the app is compiled already
    "ast.unparse",  # for annotations asked for as text
}
