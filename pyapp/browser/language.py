"""Importing this sets the page's language, from the catalogue that came with the app. English has none."""

import os

from pyapp import locales

CATALOGUE = "/catalogue.mo"  # static/js/runtime/runtime.js writes it

if os.path.exists(CATALOGUE):
    with open(CATALOGUE, "rb") as file:
        locales.use(file.read())
