"""Words many contests in one language, and prints what they say and store. Its catalogue comes on standard input.

A process has one language, which is set before the app is imported.
"""

import json
import sys

from pyapp import locales


def worded():
    from pyapp import games
    from pyapp.formats.contests.result_links import result_link
    from pyapp.formats.contests.spreadsheet import history_csv
    from pyapp.storage.backup import export
    from pyapp.text.chances import percent
    from pyapp.text.verdicts import as_text, reasons, spoken
    from tests.shortcuts import finish, link_for, played, seeded, storage

    tab, said = storage(), []
    for rule in (*games.IDS, "house", "house&scoring=hits&hit=5&die=d6", "house&scoring=under-low&best=1&worst=1"):
        score = games.game(rule).usual_score if rule in games.IDS else 5
        for mode, seats in (("all", 2), ("all", 4), ("each", 3), ("sides", 4)):
            for seed in range(8):
                more = {f"roll{seat + 1}": "1d4" for seat in range(seats) if rule == "dice"}
                tie = ("draw", "reroll", "actor", "score")[seed % 4]
                link = link_for(rule, [score] * seats, mode=mode, tie=tie, name1="Žofie", side2="a", need="all", **more)
                result = played(link, seeded(seed))
                said += [as_text(result), spoken(result), *reasons(result, hidden=[2])]
                if not seed:
                    tab.history.add(result)
    return {
        "said": said,
        "percentages": [percent(0.5), percent(0.004)],
        "links": [result_link(contest) for contest in tab.history.newest()],
        "backup": finish(export(tab)),
        "csv": finish(history_csv(tab.history.each())),
    }


if __name__ == "__main__":
    if catalogue := sys.stdin.buffer.read():
        locales.use(catalogue)
    print(json.dumps(worded()))
