"""The slips of people who have never heard of YAML, said in their words and with the cure."""

import re
from collections.abc import Collection, Sequence

from app.kernel.words import Words, say
from app.packs.faults import Trail, excerpt

_NO_SPACE_AFTER_COLON = re.compile(r"[ -]*+(\w++):([^\s:][^:]*+)")
_CURLY_QUOTE = re.compile(r":\s++[“„”‘‚’«»]")
_NUMBER_SIGN = re.compile(r" (#[0-9][^\n]*)")
_ID = re.compile(r"[a-z0-9_-]*")
_INDENTED_BLOCK = ("did not find expected key", "did not find expected '-'", "expected <block end>")


def other_kind_of_file(name: str, text: str) -> Words | None:
    if text.startswith("{\\rtf"):
        return say("This was saved as formatted text. Save it again as plain text.")
    if name.lower().endswith((".csv", ".tsv")):
        return say("This is a spreadsheet, not a pack. Make a pack first, then choose “Cards from a spreadsheet”.")
    return None


def slip_in_syntax(problem: str, context: str, lines: Sequence[str]) -> Words | None:
    """`problem` and `context` are the parser's. `lines` end with the one that it blames."""
    own = lines[-1]
    if "flow" in context and (cut := _NUMBER_SIGN.search(own)) and cut[1].count("}") + cut[1].count("]"):
        return _cut_off(cut[1])
    if "flow sequence" in context and "expected ','" in problem:
        return say("The “[” in this line needs a “]”, and commas between its entries.")
    if "flow mapping" in context and "expected ','" in problem:
        return say("The curly bracket in this line needs a closing one, and commas between its entries.")
    if "quoted scalar" in context and "end of stream" in problem:
        return say("The quote that opens in this line is never closed.")
    if any(each in problem for each in _INDENTED_BLOCK):
        if re.search(r""":\s++["']""", own):
            return say("Check that this line starts in the right column, and that its quotes enclose the whole text.")
        return say("This line does not line up. Start it in the same column as the lines that it belongs with.")
    if "simple key" in context:
        return _cramped(own) or say("This line needs a name, a colon and a space before its value.")
    if "mapping values are not allowed" in problem:
        if _CURLY_QUOTE.search(own):
            return say('Text with a colon needs straight quotes, like "this". Curly ones do not count.')
        return next(filter(None, map(_cramped, lines)), None)
    return None


def slip_after_text(value: str, trail: Trail, source: str, end: int) -> Words | None:
    """For unquoted text that ends at `end`. `Hook #2` is more often a name than a remark, and YAML would drop the 2.

    Any other comment stays one: after an id, after two spaces, or without a digit right behind its sign.
    """
    cut = _NUMBER_SIGN.match(source, end)
    return _cut_off(cut[1]) if cut and ("name" in trail[-2:] or not _ID.fullmatch(value)) else None


def slip_in_a_field(key: str, value: object, known: Collection[str]) -> Words | None:
    """Inside curly brackets, both of these read as a field without a value."""
    if value is not None:
        return None
    if key.partition(":")[0] in known:
        return _cramped(key)
    if " " in key and ":" not in key:
        return say("A comma ends the text before “{rest}”. Put the whole text in quotes.", rest=excerpt(key))
    return None


def _cut_off(rest: str) -> Words:
    return say(
        "“{rest}” would be dropped as a comment. Put the whole text in quotes, or, if it is one, a space after the #.",
        rest=excerpt(rest.rstrip()),
    )


def _cramped(line: str) -> Words | None:
    if not (found := _NO_SPACE_AFTER_COLON.fullmatch(line)):
        return None
    return say("Put a space after the colon: “{mended}”.", mended=excerpt(f"{found[1]}: {found[2].strip()}"))
