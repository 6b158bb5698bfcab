"""HTML from templates. Whatever is put into one is escaped, unless it came out of one."""

import json
from collections.abc import Callable, Iterable
from html import escape

from pyapp.locales import _
from pyapp.ui.shell.app import App


class Html(str):
    __slots__ = ()


type Content = str | int | Iterable[Content]


# The functions that markup has named, by their number in data-action. So pass module-level ones, never lambdas.
handlers: list[Callable[..., object]] = []

_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def joined(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return Html(escape(content))
    return Html(content if isinstance(content, int) else "".join(map(joined, content)))


def html(template: str, /, *contents: Content, **named: Content) -> Html:
    return Html(template.format(*map(joined, contents), **{key: joined(value) for key, value in named.items()}))


def sentence(words: str, /, **blanks: Content) -> Html:
    """Translated words with markup in their blanks: `sentence(_("Seat {name}"), name=isolated(name))`."""
    return html(escape(words), **blanks)


def isolated(text: str) -> Html:
    """A player's text, which may run right to left without turning its neighbours round."""
    return html("<bdi>{}</bdi>", text)


def unseen(content: Content) -> Html:
    return html('<span class="unseen">{}</span>', content)


def labelled(shown: Content, spoken: Content) -> Html:
    """A short label to see, and a whole one for a screen reader. The second should hold the words of the first."""
    return html('<span aria-hidden="true">{}</span>{}', shown, unseen(spoken))


def icon(name: str) -> Html:
    return html('<svg aria-hidden="true"><use href="#i-{}"/></svg>', name)


def _calling(event: str, does: Callable[..., object], given: tuple[object, ...]) -> Html:
    """`given` travels in the markup as JSON, so: text, numbers, lists and dicts."""
    if does not in handlers:
        handlers.append(does)
    return Html(f'data-{event}="{handlers.index(does)}" data-with="{escape(_as_json(given)) if given else "[]"}"')


def on_tap[*Given](does: Callable[[App, *Given], object], *given: *Given) -> Html:
    """The attributes that make a tap call `does`, which may be async."""
    return _calling("action", does, given)


def on_typing[*Given](does: Callable[[App, str, *Given], object], *given: *Given) -> Html:
    """For a field, or around one. `does` gets the field's text first."""
    return _calling("typing", does, given)


def on_change(does: Callable[[App], object]) -> Html:
    return _calling("change", does, ())


def button[*Given](
    label: Content, does: Callable[[App, *Given], object], *given: *Given, look: str = "", pressed: bool | None = None
) -> Html:
    state = "" if pressed is None else html(' aria-pressed="{}"', str(pressed).lower())
    return html('<button type="button" class="{}" {}{}>{}</button>', look, on_tap(does, *given), state, label)


def icon_button[*Given](name: str, label: str, does: Callable[[App, *Given], object], *given: *Given) -> Html:
    return button([icon(name), unseen(label)], does, *given, look="icon")


def choice[*Given](
    title: Content, detail: Content, does: Callable[[App, *Given], object], *given: *Given, pressed: bool | None = None
) -> Html:
    """A whole row to tap, with a line of explanation."""
    return button(html("<b>{}</b> <small>{}</small>", title, detail), does, *given, look="choice", pressed=pressed)


def row(*contents: Content) -> Html:
    return html('<div class="row">{}</div>', contents)


def heading(title: Content) -> Html:
    return html("<h3>{}</h3>", title)


def hint(text: Content) -> Html:
    return html('<p class="hint">{}</p>', text)


def warning(text: Content) -> Html:
    return html('<p class="warning">{}</p>', text)


def badge(label: Content, colour: int) -> Html:
    return html('<span class="badge" data-colour="{}" aria-hidden="true">{}</span>', colour, label)


def text_field(label: str, name: str, value: str = "", placeholder: str = "") -> Html:
    template = '<label class="field"><span>{}</span><input name="{}" value="{}" placeholder="{}" dir="auto"></label>'
    return html(template, label, name, value, placeholder)


def text_area(label: str, name: str, value: str = "", rows: int = 3, *, readonly: bool = False) -> Html:
    # A browser drops one line break after the opening tag.
    template = '<label class="field"><span>{}</span><textarea name="{}" rows="{}" dir="auto"{}>\n{}</textarea></label>'
    return html(template, label, name, rows, " readonly" if readonly else "", value)


def hidden_field(name: str, value: str) -> Html:
    return html('<input type="hidden" name="{}" value="{}">', name, value)


def tick(label: Content, name: str, ticked: bool) -> Html:
    template = '<label class="tick"><input type="checkbox" name="{}"{}><span>{}</span></label>'
    return html(template, name, " checked" if ticked else "", label)


def options(choices: Iterable[tuple[str, str]], chosen: str) -> Html:
    return joined(
        html('<option value="{}"{}>{}</option>', value, " selected" if value == chosen else "", label)
        for value, label in choices
    )


def select_field(label: str, name: str, choices: Iterable[tuple[str, str]], chosen: str) -> Html:
    template = '<label class="field"><span>{}</span><select name="{}">{}</select></label>'
    return html(template, label, name, options(choices, chosen))


def stepper(label: str, name: str, value: str, *, signed: bool = False, score: bool = False) -> Html:
    """A `score` steps as those on the cards do, from the game's usual one."""
    return html(
        '<div class="stepper"><button type="button" data-step="-1" aria-label="{lower}">−</button>'
        '<label><span>{label}</span><input name="{}" value="{}" inputmode="numeric" placeholder="{}"{}></label>'
        '<button type="button" data-step="1" aria-label="{higher}">+</button></div>',
        name,
        value,
        "0" if signed else "–",
        (" data-signed" if signed else "") + (" data-score" if score else ""),
        label=label,
        # Translators: a verb, for the − button. {field} is a label such as “Score”. You may write “{field}: less”.
        lower=_("Lower {field}", field=label),
        # Translators: a verb, for the + button. {field} is a label such as “Score”. You may write “{field}: more”.
        higher=_("Raise {field}", field=label),
    )
