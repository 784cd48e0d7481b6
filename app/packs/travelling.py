"""The cards inside an exported table or campaign, held to the limits of an uploaded pack."""

from collections.abc import Iterator
from typing import Any

import msgspec

from app.kernel.errors import Refusal
from app.kernel.words import join
from app.packs.faults import excerpt, too_many_values
from app.packs.layering import Base
from app.packs.reading import PACK_LIMITS
from app.packs.shapes import Misfit
from app.packs.sizes import crowded_decks, oversized_cards, values_in
from app.packs.texts import text_misfits


def refuse_unless_sound(base: Base, content: object) -> None:
    """With its first fault. The game judges last, since that is what a huge pack makes slow."""
    if misfit := next(_misfits(base, msgspec.json.decode(msgspec.json.encode(content))), None):
        place = ".".join(map(excerpt, misfit.trail))
        raise Refusal(join([f"{place}:", misfit.cause], " "))
    if fault := next(iter(base.game.faults(content)), None):
        raise Refusal(fault.cause)


def _misfits(base: Base, data: dict[str, Any]) -> Iterator[Misfit]:
    # Built-in cards are mixed in, perhaps another release's, and do not count towards a pack's size.
    changed, added = {section: part for section, part in data.items() if part != base.data.get(section)}, {}
    for deck in changed.keys() & base.decks:
        built_in = base.data.get(deck, {})
        changed[deck] = {id: card for id, card in data[deck].items() if card != built_in.get(id)}
        added[deck] = {id: card for id, card in data[deck].items() if id not in built_in}
    yield from crowded_decks(base, added)
    if values_in(added) > PACK_LIMITS.max_values:
        raise too_many_values(PACK_LIMITS.max_values)
    yield from oversized_cards(base, changed)
    yield from text_misfits(changed)
