"""Handing characters and saved contests out by link, and taking in what such a link brings."""

from collections.abc import Callable, Sequence

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character
from pyapp.formats.library.descriptions import contest_in_words
from pyapp.formats.library.gifts import Gift, gift_link, read_gift
from pyapp.formats.library.named import NamedThing
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.locales import _, ngettext
from pyapp.text.house import describe
from pyapp.text.refusal import Refusal
from pyapp.text.words import listed
from pyapp.ui import backup, share
from pyapp.ui.backup import changing
from pyapp.ui.library import previews
from pyapp.ui.library.arrivals import accept, unwrap
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, heading, hint, html
from pyapp.ui.shell.sheets import Sheet


def hand_out(app: App, characters: Sequence[Character] = (), saved_contests: Sequence[SavedContest] = ()) -> None:
    try:
        link = gift_link(characters, saved_contests)
    except Refusal:
        raise Refusal(_("That is too much for one link. Hand it out a group at a time, or as a backup.")) from None
    share.show_gift(app, link)


def hand_out_label(count: int, *, searched: bool) -> str:
    if searched:
        # Translators: a button that gives other players what a search has found: characters, or saved contests.
        return ngettext("Hand out these {count}", "Hand out these {count}", count)
    # Translators: a button that gives other players the whole list: of characters, or of saved contests.
    return ngettext("Hand out all {count}", "Hand out all {count}", count)


class _Offer:
    """A gift, and its preview as last worked out."""

    def __init__(self, gift: Gift) -> None:
        self.gift = gift
        self.body: Content = ""
        self.foot: Content = ""
        self.as_of = -1  # the count of changes to storage
        self.is_open = True


def show(app: App, value: str) -> None:
    def reading() -> Work[_Offer]:
        try:
            offer = _Offer((yield from read_gift(value)))
        except Refusal:
            _put_away(app)
            raise
        yield from _preview(app, offer)
        return offer

    def done(offer: _Offer) -> None:
        if app.table.gift == value:  # or else another link has been followed meanwhile
            sheets.show(app, _sheet, offer)

    jobs.run("gift", reading(), done)


def _put_away(app: App) -> None:
    app.move(app.table._replace(gift=""))


def _counted(gift: Gift) -> str:
    counts = (
        # Translators: a noun phrase in its dictionary form, for “Add {things}” and “Saved {what}.”
        ngettext("{count} character", "{count} characters", len(gift.characters)),
        ngettext("{count} saved contest", "{count} saved contests", len(gift.saved_contests)),
        ngettext("{count} house rule", "{count} house rules", len(gift.house_rules)),
    )
    return listed([count for count, items in zip(counts, gift, strict=True) if items])


def _sheet(app: App, offer: _Offer) -> Sheet:
    def follow_storage() -> None:
        if offer.as_of != app.storage.values.changes and not changing.is_under_way():
            jobs.run(sheets.JOB, _preview(app, offer), lambda _unused: sheets.redraw(app))

    def closed() -> None:
        offer.is_open = False
        _put_away(app)

    # It has no control of its own, and a keyboard must be able to scroll it.
    body = html('<div tabindex="0" role="group" aria-label="{}">{}</div>', _("Preview"), offer.body)
    # Translators: the title above the characters, saved contests and house rules that a link has brought.
    return Sheet(_("Handed to you"), body, offer.foot, then=follow_storage, closed=closed)


def _preview(app: App, offer: _Offer) -> Work[None]:
    as_of = app.storage.values.changes
    coming, contests, rules, news = yield from unwrap(offer.gift, app.storage)
    body = [
        hint(_("Nothing is saved until you add it.") if any(news) else _("You have all of this already.")),
        previews.differences(coming),
        previews.characters(coming),
        (yield from _section(_("Saved contests"), contests, lambda one: contest_in_words(one.fields))),
        (yield from _section(_("House rules"), rules, describe)),
    ]
    offer.body, offer.as_of = body, as_of
    # Translators: a button. {things} is like “2 characters and 1 house rule”, in dictionary form, so “Add: {things}”
    # may suit.
    label = _("Add {things}", things=_counted(news))
    offer.foot = previews.add_buttons(coming, _add, label) if any(news) else button(_("Done"), sheets.close)


def _section[Item: NamedThing](
    title: str, items: Sequence[tuple[Item, Item | None]], describe: Callable[[Item], str]
) -> Work[Content]:
    lines = []
    for item, saved_as in items[: previews.MOST_LISTED]:
        yield
        details = describe(item)
        if not saved_as:
            details = previews.saved_already(details)
        elif saved_as.name != item.name:
            details = _(
                "{details} (the name is taken, so this is added as “{name}”)", details=details, name=saved_as.name
            )
        lines.append(previews.named_line(item.name, details))
    return [heading(title), previews.listing(range(len(items)), lines.__getitem__)] if items else ""


def _add(app: App, replace: bool) -> None:
    def done(added: Gift) -> None:
        if offer.is_open:
            sheets.close()
        if any(added):
            backup.saved(app, _counted(added))
        else:
            notices.say(_("Nothing has changed."))

    offer = sheets.state(_Offer)
    changing.run(app, "adding a gift", accept(offer.gift, app.storage, replace=replace), done, _("Adding…"))
