"""One contest of the history: every round, its note, and its earlier versions."""

from pyapp.browser import page
from pyapp.core.result import Result
from pyapp.core.work import finish
from pyapp.formats.contests.stored import Contest
from pyapp.formats.setups.form import rematch_fields
from pyapp.formats.versions import Newer, Unreadable
from pyapp.locales import _
from pyapp.table import lasting, links
from pyapp.text.refusal import Refusal
from pyapp.ui import amend, backup, history, share
from pyapp.ui.history.labels import chance_of, when
from pyapp.ui.history.note import Note
from pyapp.ui.history.rounds import in_full
from pyapp.ui.history.rows import facts_of, title_of
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import button, heading, hint, html, joined, row
from pyapp.ui.shell.sheets import Sheet

_GONE = _("That contest has been deleted. Recently deleted can bring it back.")


def show(app: App, contest_id: str) -> None:
    sheets.show(app, _sheet, contest_id, Note(contest_id))


def _sheet(app: App, contest_id: str, note: Note) -> Sheet:
    contests, delete = app.storage.history, button(_("Delete the contest"), _delete, contest_id, look="slim danger")
    if contest_id not in contests:
        return Sheet(_("Deleted"), [hint(_GONE), note.field(None)], button(_("Recently deleted"), history.show_deleted))
    try:
        contest = contests.read(contest_id)
    except Newer as why:
        # Translators: “it” is a contest.
        advice = _("It is kept as it is; update Tussle to open it.")
        return Sheet(_("From a newer Tussle"), hint(f"{why} {advice}"), delete)
    except Unreadable:
        advice = _("This contest is damaged and cannot be read. Importing a backup that holds it whole will mend it.")
        return Sheet(_("Damaged"), hint(advice), [button(_("Backup"), backup.show), delete])
    result, earlier = contest.replay(), contests.versions(contest_id)[:-1]
    body = [
        hint([when(contest.time, app.storage.values.clock()), [[" · ", fact] for fact in facts_of(contest)]]),
        in_full(contest),
        html('<p class="hint" id="its-chance"></p>') if result and result.rounds else "",
        note.field(contest),
        row(delete),
        heading(_("Before it was amended")) if earlier else "",
        [in_full(one, _version_title(one)) for one in reversed(earlier)],
    ]
    foot = [
        button(_("Set up again"), set_up_again, contest_id, look="slim primary"),
        button(_("Amend"), amend.show, contest_id, look="slim") if result and result.rounds else "",
        button(_("Share"), share.show_result, contest_id, look="slim") if result else "",
    ]
    return Sheet(title_of(contest), body, foot, then=lambda: _find_its_chance(result), closed=lambda: note.save(app))


def _version_title(version: Contest) -> str:
    if version.amended:
        # Translators: over one version of a contest. {verdict} is a sentence, such as “Ayla wins”.
        return _("Amended: {verdict}", verdict=title_of(version))
    # Translators: over the first version of a contest. {verdict} is a sentence, such as “Ayla wins”.
    return _("Original: {verdict}", verdict=title_of(version))


def _find_its_chance(result: Result | None) -> None:
    if result and result.rounds:
        jobs.run(
            sheets.JOB, chances(result.setup), lambda odds: page.draw({"its-chance": joined(chance_of(result, odds))})
        )


def set_up_again(app: App, contest_id: str) -> None:
    if not (contest := app.storage.history.get(contest_id)):
        raise Refusal(_GONE)
    if not (setup := contest.setup()):
        raise Refusal(_("Today’s rules do not offer this set-up."))
    sheets.close()
    app.move(links.set_up(app.table, lasting.without_recorded(rematch_fields(setup), contest.fields), app.character))


def _delete(app: App, contest_id: str) -> None:
    sheets.state(Note).save(app)
    deletion = finish(app.storage.deleted.add_contests([contest_id]))
    sheets.back(app)
    history.offer_undo(app, deletion)
