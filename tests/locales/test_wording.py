"""A roll's verdict under every rule and mode, in each language."""

import csv
import io
import json
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.locales.made_up import made_up_catalogue
from tools.catalogues import TRANSLATED, compiled, read
from tools.serve import ROOT


def worded(catalogue=None):
    command = [sys.executable, "-m", "tests.locales.wording"]
    given = compiled(catalogue) if catalogue else b""
    return json.loads(subprocess.run(command, input=given, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


in_english = cache(worded)


def coded_cells(sheet):
    return [{**row, "Working": ""} for row in csv.DictReader(io.StringIO(sheet))]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_verdict_is_worded_and_what_is_stored_is_as_in_english(language):
    local, english = worded(read(language)), in_english()
    for ours, theirs in zip(local["said"], english["said"], strict=True):
        assert ours != theirs
        assert not re.search("[{}]", ours)
    assert (local["links"], local["backup"]) == (english["links"], english["backup"])
    assert coded_cells(local["csv"]) == coded_cells(english["csv"])
    assert re.fullmatch(r"50\s?%0,4\s?%", "".join(local["percentages"]))


def test_no_verdict_has_a_word_that_the_catalogues_lack():
    said = " ".join(worded(made_up_catalogue())["said"]).replace("Žofie", "")
    assert set(re.findall("[A-Za-z]{2,}", said)) == set()
