"""A made-up language. Every word is 40% longer and has no plain letter, so what is cut or left in English shows."""

import re
from functools import cache

from tools.catalogues import forms
from tools.messages import template

_MARKED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçďéƒğĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


def _longer(match):
    word = match[0]
    if word.startswith("{"):
        return word
    return (word + word.lower()[: round(len(word) * 0.4)]).translate(_MARKED)


def made_up(text):
    return re.sub(r"\{\w+\}|[A-Za-z]+", _longer, text)


@cache
def made_up_catalogue():
    catalogue = template()
    catalogue.locale, catalogue.fuzzy = "de", False
    for message in catalogue:
        if message.id:
            said = tuple(map(made_up, forms(message.id)))
            message.string = said if message.pluralizable else said[0]
    return catalogue
