"""Write the static site to dist/: python -m tools.build

SITE_URL in the environment is the site's address, which only the picture in a chat's link preview needs.
CUTS=no leaves Pyodide and PyScript as they are published: see docs/runtime.md.
"""

import gzip
import json
import os
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pyapp.formats.wiki.snippets import script_for
from tools.catalogues import TRANSLATED, read
from tools.head import page_parts
from tools.languages import Language, built, inline_failures
from tools.notices import PYODIDE, PYODIDE_VERSION, check_reviewed, notices
from tools.page import fill_page, generated_css, script_settings
from tools.page_words import page_words
from tools.runtime.cuts import FETCHED
from tools.runtime.uncut import write_uncut_files
from tools.serve import HEADER_RULES, ROOT, headers_for

OWN_FOLDER = 'new URL(".", document.currentScript.src).href'  # of a script that is loaded by its address


def node(*arguments: str) -> bytes:
    return subprocess.run(["node", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def base64_hash(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


class Site:
    """The files of one build. Those under assets/ are named by their content, and never change."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.paths: dict[str, str] = {}  # of the assets, by their plain names
        self.offline: dict[str, str] = {}  # path → SHA-256
        self.libraries: dict[str, dict[str, object]] = {}  # by name, without its suffix
        self.languages: dict[str, str] = {}  # those of them that are languages' files: path → SHA-256
        self.packages: set[Path] = set()  # whose code the bundles hold

    def asset(self, name: str, content: bytes, *, offline: bool = True) -> dict[str, object]:
        """Returns what the loader must know of it."""
        stem, _, suffix = name.rpartition(".")
        path = self.paths[name] = f"assets/{stem}-{sha256(content).hexdigest()[:10]}.{suffix}"
        self.files[path] = content
        if offline:
            self.offline[path] = base64_hash(content)
        return {"url": path, "size": len(content)}

    def library(self, name: str, content: bytes) -> str:
        """An asset that is fetched, and kept for offline use, only once it is needed. Returns its path."""
        stem = name.partition(".")[0]
        self.libraries[stem] = self.asset(name, content, offline=False)
        return self.paths[name]

    def bundle(self, entry: str, format: str = "iife", /, **settings: object) -> bytes:
        bundle = json.loads(node("tools/bundle.mjs", f"static/{entry}", format, json.dumps(settings)))
        self.packages |= {ROOT / folder for folder in bundle["packages"]}
        return str(bundle["code"]).encode()


def write_cut_files(folder: Path) -> None:
    check_reviewed()
    node("tools/runtime/trim.mjs", str(folder))
    node("tools/runtime/freeze.mjs", str(folder), ".", "build/libraries")


def add_python(site: Site, cuts: bool) -> dict[str, object]:
    """The interpreter, its library and the app."""
    with TemporaryDirectory() as folder:
        if cuts:
            write_cut_files(Path(folder))
        else:
            write_uncut_files(Path(folder))
        made = {file.name: file.read_bytes() for file in Path(folder).iterdir()}
        glue = site.bundle("js/runtime/glue.js", "esm", glue=f"{folder}/pyodide.asm.mjs")
    interpreter = site.bundle("js/runtime/interpreter.js", "esm", version=PYODIDE_VERSION)
    lock_file = json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}}
    for name in FETCHED:
        site.library(f"{name}.bin", gzip.compress(made[name], mtime=0))
    parts = sorted(name for name in made if name.startswith("app-"))
    return {
        # The packs inside are small already: gzip adds a checksum, which the browser itself checks.
        # Not named .gz, which some hosts would unpack on the way.
        "stdlib": site.asset("stdlib.bin", gzip.compress(made["stdlib"], mtime=0)),
        "app": [site.asset(f"{name}.bin", gzip.compress(made[name], mtime=0)) for name in parts],
        "wasm": site.asset("pyodide.wasm", made["pyodide.asm.wasm"]),
        "glue": site.asset("pyodide.js", glue),
        "interpreter": site.asset("interpreter.js", interpreter),
        "runtime": site.asset(
            "pyscript.js", site.bundle("js/runtime/runtime.js", "esm", lockFile=lock_file, cuts=cuts)
        ),
    }


def add_languages(site: Site) -> dict[str, Language]:
    languages = {code: built(read(code)) for code in TRANSLATED}
    for code, language in languages.items():
        for name, content in ((f"{code}.bin", language.catalogue), (f"{code}-page.js", language.script)):
            site.languages[site.library(name, content)] = base64_hash(content)
    return languages


def add_pictures(site: Site) -> None:
    for picture in sorted((ROOT / "static/icons").iterdir()):
        site.asset(picture.name, picture.read_bytes(), offline=picture.suffix == ".svg")
    manifest = json.loads((ROOT / "static/manifest.json").read_text())
    for icon in manifest["icons"]:
        icon["src"] = site.paths[icon["src"]]
    site.files["manifest.json"] = json.dumps(manifest).encode()


def inline_script(site: Site) -> str:
    script = site.bundle("js/inline.js").strip()
    if (allowed := f"'sha256-{base64_hash(script)}'") not in headers_for("/")["Content-Security-Policy"]:
        raise LookupError(f"The inline script has changed: in netlify.toml, its hash must now be {allowed}")
    return script.decode()


def adventure_page(site: Site) -> bytes:
    """Like a wiki's page, it is no part of the offline copy."""
    site.asset("adventure.css", site.bundle("css/adventure.css"), offline=False)
    page = (ROOT / "static/adventure.html").read_text()
    page = page.replace("css/adventure.css", site.paths["adventure.css"])
    return page.replace("icons/icon.svg", site.paths["icon.svg"]).encode()


def headers_file() -> str:
    """netlify.toml's headers, for a host that is given only the built folder."""
    lines = []
    for rule in HEADER_RULES:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return "\n".join([*lines, ""])


def build(folder: Path, site_url: str = "", *, cuts: bool = True) -> None:
    site = Site()
    host_script = site.bundle("js/host/embed.js").decode()
    words = {code: language.words for code, language in add_languages(site).items()} | {"en": page_words()}
    downloads = add_python(site, cuts) | {"libraries": site.libraries}
    site.asset("boot.js", site.bundle("js/boot.js", **script_settings(), hostScript=host_script))
    site.asset("style.css", site.bundle("css/main.css") + generated_css().encode())
    add_pictures(site)
    site.files["notices.txt"] = notices(site.packages).encode("utf-8-sig")  # so no host need name the encoding
    site.asset("notices.txt", site.files["notices.txt"])  # Menu links to this one, which is in the offline copy
    parts = page_parts(inline_script(site), inline_failures(words), site.paths, downloads, site_url)
    page = fill_page((ROOT / "index.html").read_text(), parts)
    version = sha256(page.encode()).hexdigest()[:10]
    fetched_later = [library["url"] for library in site.libraries.values()]
    site.files |= {
        "index.html": page.replace('data-state="failed"', f'data-state="loading" data-version="{version}"', 1).encode(),
        "sw.js": site.bundle(
            "js/sw.js", version=version, files=site.offline, libraries=fetched_later, languages=site.languages
        ),
        "embed.js": script_for(host_script, OWN_FOLDER).encode(),
        "adventure.html": adventure_page(site),
        "_headers": headers_file().encode(),
    }
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)
    for path, content in site.files.items():
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    build(ROOT / "dist", os.environ.get("SITE_URL", ""), cuts=os.environ.get("CUTS") != "no")
