"""Debian's MediaWiki and DokuWiki on PHP's built-in server, with all their settings and data in `folder`."""

import os
import re
import secrets
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tools.browsers import program, running

# Debian has no package of DokuWiki's Wrap plugin. WRAP_PLUGIN can name a copy of it, in place of the stand-in.
WRAP_PLUGIN = os.environ.get("WRAP_PLUGIN") or Path(__file__).with_name("wrap")


class MediaWiki:
    recipe, code = "mediawiki", Path("/usr/share/mediawiki")

    def __init__(self, folder):
        self.folder, self.settings = folder, folder / "LocalSettings.php"
        self.env = os.environ | {"MW_CONFIG_FILE": str(self.settings)}
        self.php_options = []

    def install(self, origin):
        self.page = f"{origin}/index.php?title=Bridge"
        self._maintain(
            "install.php",
            *("--dbtype=sqlite", f"--dbpath={self.folder}", f"--confpath={self.folder}", "--skins=Vector"),
            *(f"--server={origin}", "--scriptpath=", f"--pass={secrets.token_hex(16)}", "Campaign", "Admin"),
        )
        with self.settings.open("a") as settings:
            settings.write(f"$wgCacheDirectory = $wgUploadDirectory = '{self.folder}';\n")
            # In place of the five minutes for which a browser keeps the list of site scripts.
            settings.write("$wgResourceLoaderMaxage['unversioned'] = 0;\n")

    def write(self, text, title="Bridge"):
        self._maintain("edit.php", "--user=Admin", title, stdin=text)

    def add_script(self, script):
        self.write(script, "MediaWiki:Common.js")

    def _maintain(self, script, *arguments, stdin=""):
        command = [program("php"), self.code / "maintenance" / script, *arguments]
        subprocess.run(command, env=self.env, input=stdin, text=True, check=True)


class DokuWiki:
    recipe, code = "dokuwiki", Path("/usr/share/dokuwiki")
    DATA = ("pages", "attic", "media", "media_attic", "meta", "media_meta", "cache", "index", "locks", "tmp", "log")

    def __init__(self, folder):
        self.folder, self.conf, self.data = folder, folder / "conf", folder / "data"
        self.env = os.environ
        self.php_options = ["-d", f"auto_prepend_file={folder / 'prepend.php'}"]

    def install(self, origin):
        self.page = f"{origin}/doku.php?id=bridge"
        for path in (self.conf, *(self.data / name for name in self.DATA)):
            path.mkdir(parents=True)
        plugins = shutil.copytree(self.code / "lib/plugins", self.folder / "plugins")
        shutil.copytree(WRAP_PLUGIN, plugins / "wrap")
        (self.folder / "prepend.php").write_text(
            f"<?php define('DOKU_CONF', '{self.conf}/'); define('DOKU_PLUGIN', '{plugins}/');"
        )
        (self.conf / "plugins.local.php").write_text("<?php $plugins['testing'] = 0;")
        (self.conf / "local.php").write_text(
            f"<?php $conf['savedir'] = '{self.data}'; $conf['updatecheck'] = $conf['dnslookups'] = 0;"
        )

    def write(self, text):
        time.sleep(1.1)  # it sees a change by the file's time, in whole seconds
        (self.data / "pages/bridge.txt").write_text(text)

    def add_script(self, script):
        time.sleep(1.1)
        (self.conf / "userscript.js").write_text(script)
        (self.conf / "local.php").touch()  # gives the wiki's scripts a new address, past browsers' caches


@contextmanager
def serving(wiki):
    assert wiki.code.is_dir(), f"{wiki.code} is missing: run tests/wide/install.sh"
    log = wiki.folder / "php.log"
    server = (program("php"), *wiki.php_options, "-S", "127.0.0.1:0", "-t", wiki.code)
    with log.open("w") as output, running(*server, env=wiki.env, stdout=output, stderr=output) as php:
        while not (started := re.search(r"\((http://[\d.:]+)\) started", log.read_text())):
            assert php.poll() is None, log.read_text()
            time.sleep(0.05)
        wiki.install(started[1])
        yield wiki
