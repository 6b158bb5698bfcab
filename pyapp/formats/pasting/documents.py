"""Finding JSON, YAML and wiki infoboxes in a text, and reading each into a tree."""

import json
import re
from typing import Any, Literal, NamedTuple

from pyapp.core.work import Work
from pyapp.formats.pasting.markup import unmarked
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted

MAX_DEPTH = 40
MAX_REPEATED = 10_000  # values: references let a short text stand for a vast tree

_START = re.compile(
    r"""^[ \t]{0,40}(?:
        (?P<json>(?:\[\s{0,99})?\{\s{0,99}")
      | (?P<infobox>\{\{[^|{}\n]{1,99}\s{0,9}\|[^=|{}]{1,99}=)
      | (?P<yaml>(?:```|~~~)[ ]?(?:statblock|ya?ml)[ \t]*\n | \A\s{0,99}---[ \t]*\n(?=\s{0,99}[\w-][^:\n]{0,99}:))
    )""",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
_END_OF_YAML = re.compile(r"^[ \t]*(?:```|~~~)|^---[ \t]*$(?!\nname:)|\Z", re.MULTILINE | re.IGNORECASE)
_KEY = re.compile(r"^(?:- )?[^\W\d][\w -]{0,40}:(?: |$)", re.MULTILINE)
_NESTING = re.compile(
    r"^ *- name:|^[\w -]{1,40}: +[\[{]|^[\w ]{1,40}:\s{1,9}^ +(?:- )?\w+:(?: [^\n]{0,99}|)$", re.M | re.I
)
_NO_YAML = re.compile(r"^(?![\s#-]|[^:\n]{1,60}:(?: |$)).|^ {0,9}\t|: [^\n:\[{\"']{1,99}\d[,;] ", re.MULTILINE)
_BRACES = re.compile(r"\{\{|\}\}|\[\[|\]\]|\|")


class Document(NamedTuple):
    kind: Literal["json", "yaml", "infobox"]
    start: int
    inside: int  # where the data begin, after any fence
    is_marked: bool = True


def next_document(text: str, at: int) -> Document | None:
    if found := _START.search(text, at):
        if found["yaml"]:
            return Document("yaml", found.start(), found.end())
        kind: Literal["json", "infobox"] = "json" if found["json"] else "infobox"
        return Document(kind, found.start(), found.start(kind))
    # With no fence, only nesting tells YAML from labelled lines. A title may stand above it.
    key = None if at else _KEY.search(text)
    if key and _NESTING.search(text) and not _NO_YAML.search(text, key.start()) and _has_names(text):
        return Document("yaml", key.start(), key.start(), is_marked=False)
    return None


def _has_names(text: str) -> bool:
    return re.search(r"^[ -]*name:|: +\{", text, re.MULTILINE | re.IGNORECASE) is not None


def read_document(text: str, document: Document) -> Work[tuple[object, int]]:
    """The tree, and where the text goes on."""
    if document.kind == "json":
        return _json(text, document.inside)
    if document.kind == "infobox":
        return (yield from _infobox(text, document.inside))
    end = _END_OF_YAML.search(text, document.inside)
    assert end  # the text's own end matches
    return (yield from _yaml(text[document.inside : end.start()], text.count("\n", 0, document.inside))), end.end()


def _json(text: str, at: int) -> tuple[object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, at)
    except json.JSONDecodeError as error:
        why = _(
            "That JSON is cut short or has a slip, in line {line} at letter {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise Refusal(why) from None
    except ValueError, RecursionError:
        raise Refusal(_("That JSON is nested too deeply, or has a number that is too long.")) from None


def _yaml(text: str, lines_above: int) -> Work[object]:
    """From the parser's events, since `yaml.load` could not stop for the page. Every value is text, as in a paste."""
    import yaml

    nests: list[list[Any]] = [[]]
    anchors: dict[str | None, tuple[object, int]] = {}  # with how many values each stands for
    values = repeated = 0
    try:
        for event in yaml.parse(text, yaml.BaseLoader):
            values += 1
            if isinstance(event, yaml.CollectionStartEvent):
                nests.append([event.anchor, values + repeated])
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, before, *items = nests.pop()
                nests[-1].append(_mapping(items) if isinstance(event, yaml.MappingEndEvent) else items)
                anchors[anchor] = nests[-1][-1], values + repeated - before
            elif isinstance(event, yaml.ScalarEvent):
                anchors[event.anchor] = event.value, 1
                nests[-1].append(event.value)
            elif isinstance(event, yaml.AliasEvent):
                value, size = anchors.get(event.anchor, (None, 0))
                nests[-1].append(value)
                repeated += size
            if len(nests) > MAX_DEPTH or repeated > MAX_REPEATED:
                raise Refusal(_("That YAML is nested too deeply, or repeats too much by reference. Add it in parts."))
            yield
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = lines_above + 1 + (mark.line if mark else 0)
        raise Refusal(_("That YAML has a slip, in line {line}.", line=line)) from None
    return nests[0]


def _mapping(items: list[Any]) -> dict[str, Any]:
    """From keys and values in turn. `<<` brings in another mapping's."""
    mapping: dict[str, Any] = {}
    inherited: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if key == "<<" and isinstance(value, dict):
            inherited = value
        elif isinstance(key, str):
            if key in mapping:  # the later one would silently take the place of a character or a score
                raise Refusal(
                    # Translators: leave “- name:” as it is.
                    _("That YAML has {key} twice in one record. Start each character with “- name:”.", key=quoted(key))
                )
            mapping[key] = value
    return inherited | mapping


def _infobox(text: str, at: int) -> Work[tuple[object, int]]:
    """Only the template's own bars part its fields: links and templates inside have bars too."""
    fields, depth = {}, 0
    for mark in _BRACES.finditer(text, at):
        depth += (mark[0] in ("{{", "[[")) - (mark[0] in ("}}", "]]"))
        if depth == 0 or (depth == 1 and mark[0] == "|"):
            label, _equals, value = text[at : mark.start()].partition("=")
            fields[label.strip()] = unmarked(value[:2000]).strip()
            at = mark.end()
        if depth == 0:
            return fields, at
        yield
    # Translators: an infobox is a wiki’s template, and {braces} is the pair of curly brackets that ends it.
    raise Refusal(_("That infobox has no end. Copy it down to its closing {braces}.", braces="}}"))
