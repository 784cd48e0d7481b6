"""A pack's own page: its faults, its cards, and what the bots found."""

import asyncio
from functools import partial
from itertools import chain, islice, zip_longest
from urllib.parse import quote

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from app.campaigns.campaign import has_campaigns
from app.kernel.catalogue import Listing
from app.kernel.words import Words
from app.packs.browsing import listings
from app.packs.cover import NAME_LENGTH
from app.packs.faults import MAX_FAULTS, PackFault
from app.packs.forms.blueprint import has_forms, labels_of
from app.shelf.pack import Pack
from app.shelf.trial import MISHAPS
from app.web.pages.looks import looks_of
from app.web.pages.packs.editor import editing
from app.web.pages.packs.naming import field_name, section_names
from app.web.pages.packs.visiting import AnyPack, OwnPack, address, trials_of
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs/{pack_id}")

_SAMPLES = 4


@router.get("")
async def overview(reader: Reading, pack: AnyPack, taken: str = "") -> Response:
    # It reads every card, of which there may be thousands.
    return await asyncio.to_thread(
        reader.page,
        "packs/pack.html",
        sections=section_names(pack.game),
        card_of=partial(_card_of, reader, pack),
        field_of=partial(field_name, pack.game),
        editing=editing,
        kinds=labels_of(pack.game).kinds if pack.editable and has_forms(pack.game) else {},
        samples=await asyncio.to_thread(_samples, pack),
        taken=int(taken) if taken.isdecimal() and len(taken) < 6 else 0,
        has_campaigns=has_campaigns(pack.game),
        most_faults=MAX_FAULTS,
        most=NAME_LENGTH,
        **looks_of(reader, pack.game),
        **await _of_the_trial(reader, pack),
    )


@router.get("/trial")
async def trial_so_far(reader: Reading, pack: OwnPack) -> Response:
    return HTMLResponse(reader.fragment("packs/trial.html", **await _of_the_trial(reader, pack)))


@router.post("/trial")
async def ask_for_a_trial(reader: Reading, pack: OwnPack) -> Response:
    await trials_of(reader).ask(pack)
    return reader.redirect(f"{address(pack)}#trial")


async def _of_the_trial(reader: Reader, pack: Pack) -> dict[str, object]:
    trials = trials_of(reader)
    return {"pack": pack, "trial": await trials.of(pack), "bots_play": trials.games > 0, "MISHAPS": MISHAPS}


def _samples(pack: Pack) -> list[Listing]:
    """The latest of its own cards, of as many kinds as there is room for."""
    verdict = pack.verdict
    if verdict.drawable is None:
        return []
    cards = {card.id: card for card in listings(pack.game, verdict.drawable)}
    latest = zip_longest(*(reversed(list(verdict.own(deck))) for deck in verdict.base.decks))
    return list(islice((cards[id] for id in chain(*latest) if id in cards), _SAMPLES))


def _card_of(reader: Reader, pack: Pack, fault: PackFault) -> tuple[Words | None, str | None]:
    """The name of the card that has this fault, and the address of its form."""
    match fault.trail:
        case (str(section), str(id), *_) if section in pack.verdict.base.decks and id in pack.verdict.own(section):
            has_form = has_forms(pack.game) and section in labels_of(pack.game).kinds
            form = reader.urls.path(f"{address(pack)}/edit/{section}/cards/{quote(id, safe='')}")
            return pack.card_name(section, id), form if has_form else None
    return None, None
