"""YAML and JSON files to outlines.

Only the events of PyYAML's C parser are used. Its loaders would read `no` as false and `1:30` as 90, drop the lines,
and build everything before any limit could be checked.
"""

import math
import re

import msgspec
import yaml

from app.kernel.words import say
from app.packs.documents import checked_json
from app.packs.encoding import decode_text, line_at
from app.packs.faults import Unreadable, excerpt, holds_nul, too_deep
from app.packs.outline import Allowance, Outline
from app.packs.slips import other_kind_of_file, slip_after_text, slip_in_syntax

MAX_DIGITS = 15
"""What a browser's numbers hold exactly."""

_PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"[-+]?(?:(?P<whole>[0-9]++)|(?:[0-9]++\.[0-9]*+|\.[0-9]++|[0-9]++)(?:[eE][-+]?[0-9]++)?)")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}]++')
_CONTROL_CHARACTER = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ORDINARY_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map")))
_MAX_DIRECTIVES = 100


def outline_file(name: str, data: bytes, allowance: Allowance) -> Outline:
    """Raises `Unreadable`."""
    outline = Outline(name, allowance)
    if name.lower().endswith(".json"):
        _read_json(checked_json(data, allowance.limits).decode(), outline)
    else:
        _read_yaml(decode_text(data), outline)
    return outline


def _read_json(well_formed: str, outline: Outline) -> None:
    line, counted_to = 1, 0
    for match in _JSON_TOKEN.finditer(well_formed):
        line += well_formed.count("\n", counted_to, match.start())
        token, counted_to = match[0], match.start()
        if token in ("{", "["):
            outline.open({} if token == "{" else [], line)
        elif token in ("}", "]"):
            outline.close()
        elif outline.expects_key:
            outline.key(msgspec.json.decode(token), line)
        else:
            outline.scalar(msgspec.json.decode(token) if token[0] == '"' else _unquoted(token, line), line)


def _read_yaml(text: str, outline: Outline) -> None:
    if other_kind := other_kind_of_file(outline.file, text):
        raise Unreadable(other_kind)
    if control := _CONTROL_CHARACTER.search(text):
        cause = say("Remove the invisible control character {code}.", code=f"U+{ord(control[0]):04X}")
        raise Unreadable(cause, line_at(text, control.start()))
    # The parser compares each directive with all earlier ones, before it gives its first event.
    if text.count("%TAG") > _MAX_DIRECTIVES:
        raise _tagged("%TAG", line_at(text, text.index("%TAG")))
    try:
        for event in yaml.parse(text, _PARSER):
            _take(event, outline, text)
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, outline.allowance.limits.max_depth) from None
    except UnicodeDecodeError:
        # A tag's percent escapes can spell bytes that the parser lets through and Python does not.
        raise _tagged("!", None) from None


def _take(event: yaml.Event, outline: Outline, source: str) -> None:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if (tag := getattr(event, "tag", None)) not in _ORDINARY_TAGS:
        raise _tagged(str(tag).replace("tag:yaml.org,2002:", "!!"), line)
    if isinstance(event, yaml.ScalarEvent):
        _look_behind(event, outline, source)
        _take_scalar(event, outline, line)
    elif isinstance(event, yaml.CollectionStartEvent):
        outline.open({} if isinstance(event, yaml.MappingStartEvent) else [], line, event.anchor)
    elif isinstance(event, yaml.CollectionEndEvent):
        outline.close()
    elif isinstance(event, yaml.AliasEvent):
        outline.alias(str(event.anchor), line)
    elif isinstance(event, yaml.DocumentStartEvent) and outline.lines:
        raise Unreadable(say("A file holds one document. Remove this “---”."), line)


def _look_behind(event: yaml.ScalarEvent, outline: Outline, source: str) -> None:
    end = event.end_mark
    if end is None or not source.startswith(" #", end.index) or event.style or not is_plain_text(event.value):
        return
    if slip := slip_after_text(event.value, outline.next_trail, source, end.index):
        outline.add_fault(end.line + 1, slip)


def _take_scalar(event: yaml.ScalarEvent, outline: Outline, line: int) -> None:
    if "\0" in event.value:
        raise holds_nul(line)
    if outline.expects_key:
        outline.key(event.value, line)
    else:
        is_text = event.style or event.tag
        outline.scalar(event.value if is_text else _unquoted(event.value, line), line, event.anchor)


def is_plain_text(text: str) -> bool:
    """Whether it is still text when written without quotes."""
    return text not in _CONSTANTS and not _NUMBER.fullmatch(text)


def _unquoted(text: str, line: int) -> object:
    """Null, true, false and decimal numbers are what they seem. Everything else is text."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if not (number := _NUMBER.fullmatch(text)):
        return text
    if math.fabs(value := float(text)) >= 10**MAX_DIGITS:
        cause = say("The number {number} has more than {limit} digits.", number=excerpt(text), limit=MAX_DIGITS)
        raise Unreadable(cause, line)
    return int(value) if number["whole"] else value


def _tagged(tag: str, line: int | None) -> Unreadable:
    return Unreadable(say("Packs have no YAML tags. If “{tag}” is text, put it in quotes.", tag=excerpt(tag)), line)


def _not_yaml(error: yaml.MarkedYAMLError, text: str, max_depth: int) -> Unreadable:
    problem = error.problem or ""
    # Something left open is only noticed further down, far from what needs mending.
    left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if left_open else None) or error.problem_mark
    line = min(mark.line, text.count("\n")) + 1 if mark else None
    *above, own = text.split("\n", line)[:line] if line else [""]
    nearby = [*[each for each in above if each.strip()][-1:], own]
    if any(re.search("^ *\xa0|[:-]\xa0", each) for each in nearby):
        return Unreadable(say("Replace the no-break space in or above this line with an ordinary space."), line)
    if nearby[-1].startswith("```"):
        return Unreadable(say("Remove the lines of backticks around the pack."), line)
    if re.match(" *\t", nearby[-1]):
        return Unreadable(say("Indent with spaces, not with tabs."), line)
    if "nesting depth" in problem:
        return too_deep(max_depth, line)
    if slip := slip_in_syntax(problem, error.context or "", nearby):
        return Unreadable(slip, line)
    if "mapping values are not allowed" in problem:
        return Unreadable(say("A colon is out of place. Check the indentation, or put the text in quotes."), line)
    return Unreadable(say("This is not valid YAML ({problem}).", problem=excerpt(problem)), line)
