"""A host like a CDN: Brotli 9 on text and wasm, all else as it is. It also serves the page to compare with."""

import re
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path, PurePosixPath

import brotli

from tools.build import base64_hash
from tools.serve import ROOT, headers_for

COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".svg", ".txt", ".wasm")

STOCK = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<link rel="stylesheet" href="pyscript/core.css">
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "ready"
</script>"""


def files_in(folder: Path, under: str = "") -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


@cache
def on_the_wire(suffix: str, content: bytes) -> bytes:
    return bytes(brotli.compress(content, quality=9)) if suffix in COMPRESSED else content


class Host(ThreadingHTTPServer):
    def __init__(self, probe: str = "", folder: Path = ROOT / "dist") -> None:
        """`probe` is a script to run first in Tussle and in the stock page, in any browser."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://localhost:{self.server_port}"
        self.sent: list[tuple[str, int]] = []
        self.probe_hash = f"'sha256-{base64_hash(probe.encode())}'"
        self.files = site = files_in(folder)
        site |= files_in(ROOT / "node_modules/pyodide", "/other/pyodide")
        site |= files_in(ROOT / "node_modules/@pyscript/core/dist", "/other/pyscript")
        site |= {
            "/other/stock.html": STOCK.encode(),
            "/no-scripts.html": re.sub(rb"<script.*?</script>", b"", site["/index.html"]),
        }
        if probe:
            for page in ("/index.html", "/other/stock.html"):
                site[page] = site[page].replace(b"<script", f"<script>{probe}</script><script".encode(), 1)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A page that closes in mid-download is no error."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        path = "/index.html" if self.path == "/" else self.path
        if path not in self.server.files:
            self.send_error(404)
            return
        suffix = PurePosixPath(path).suffix
        body = on_the_wire(suffix, self.server.files[path])
        headers = {"Content-Type": guess_type(path)[0] or "application/octet-stream", "Content-Length": str(len(body))}
        # The page to compare with gets the kindest caching there is.
        headers |= {"Cache-Control": "max-age=31536000, immutable"} if "/other/" in path else headers_for(self.path)
        if suffix in COMPRESSED:
            headers["Content-Encoding"] = "br"
        self.send_response(200)
        for name, value in headers.items():
            self.send_header(name, value.replace("script-src", f"script-src {self.server.probe_hash}"))
        self.end_headers()
        self.server.sent.append((path, len(body)))
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Quiet: the table is the output."""
