"""Short ways to read a paste in a test."""

from pyapp.core.work import finish
from pyapp.formats.pasting.corrections import Corrections
from pyapp.formats.pasting.gathering import gather
from pyapp.formats.pasting.reading import read_lines


def read(text, corrections=None, saved=()):
    corrections = corrections or Corrections()
    find = {one.name: one for one in saved}.get
    return finish(gather(finish(read_lines(text, corrections.layout)), corrections, find))


def scores(text, corrections=None):
    return {one.name: dict(one.scores) for one in read(text, corrections).characters}


def groups(text, corrections=None):
    return {one.name: one.group for one in read(text, corrections).characters}


def left_out(text):
    return [(note.line.number, note.text, note.why) for note in read(text).left_out]


def understood(text):
    """The characters, and what was left out."""
    return read(text).characters, left_out(text)
