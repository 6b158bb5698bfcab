"""Wiring only: hands storage, clock and randomness to the page, and has each feature watch what it follows."""

import gc
import time

import pyapp.browser.language  # noqa: F401 (first, since importing the rest makes words)
from pyapp.browser import page
from pyapp.browser.randomness import random_below
from pyapp.browser.storage import WebStorage
from pyapp.storage.store import Storage
from pyapp.table.value import Table
from pyapp.ui import embed, first_taps, library, rules, sealed, seating, warm_up
from pyapp.ui.actions import ACTIONS
from pyapp.ui.backup import status
from pyapp.ui.history import beside
from pyapp.ui.menu import awake
from pyapp.ui.shell import events
from pyapp.ui.shell.app import App
from pyapp.ui.table import cards, memory, taps

app = App(Storage(WebStorage("localStorage"), time.time, random_below), random_below, Table(in_wiki=page.embedded))
sealed.start(app)
app.watch_storage(seating.follow_characters)
events.bind(app, ACTIONS)
taps.bind(app)
cards.start(app)
if page.embedded:
    embed.start(app)
else:
    beside.start(app)
    awake.start(app)
    app.watch_table(rules.compare_house_rule)
app.watch_table(library.offer_gift)
status.start(app)
memory.start(app)
warm_up.bind(random_below)
first_taps.prepare(app)
page.announce_ready()

# What start-up made lives as long as the page, so the collector need never walk it.
gc.freeze()
gc.enable()
