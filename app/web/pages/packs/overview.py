"""A pack's own page: its faults, its cards, and what the bots found."""

from functools import partial
from urllib.parse import quote

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from app.campaigns.campaign import has_campaigns
from app.kernel.words import Words
from app.packs.cover import NAME_LENGTH
from app.packs.faults import MAX_FAULTS, PackFault
from app.packs.forms.blueprint import has_forms, labels_of
from app.shelf.pack import Pack
from app.shelf.trial import MISHAPS
from app.web.pages.packs.naming import section_names
from app.web.pages.packs.visiting import AnyPack, OwnPack, address, trials_of
from app.web.readers import Reader, Reading

router = APIRouter(prefix="/packs/{pack_id}")


@router.get("")
async def overview(reader: Reading, pack: AnyPack) -> Response:
    return reader.page(
        "packs/pack.html",
        sections=section_names(pack.game),
        card_of=partial(_card_of, reader, pack),
        has_campaigns=has_campaigns(pack.game),
        most_faults=MAX_FAULTS,
        most=NAME_LENGTH,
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


def _card_of(reader: Reader, pack: Pack, fault: PackFault) -> tuple[Words | None, str | None]:
    """The name of the card that has this fault, and the address of its form."""
    match fault.trail:
        case (str(section), str(id), *_) if section in pack.verdict.base.decks and id in pack.verdict.own(section):
            has_form = has_forms(pack.game) and section in labels_of(pack.game).kinds
            form = reader.urls.path(f"{address(pack)}/edit/{section}/cards/{quote(id, safe='')}")
            return pack.card_name(section, id), form if has_form else None
    return None, None
