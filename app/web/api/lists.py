"""The cards that a seat can bring, and the preferences that it keeps."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.kernel.words import render
from app.packs.card_lists import Notation, Reading
from app.tables import bringing
from app.tables.opening import listed_scenario
from app.web.api import bodies, shapes
from app.web.api.callers import Anybody, AtTable, Stranger, refusals_as_missing, reply
from app.web.api.company import SeatNumber
from app.web.benches import Bench

router = APIRouter(tags=["Lists and preferences"])


@router.get("/games/{game}/lists", response_model=shapes.ListOffer)
async def read_list_offer(caller: Anybody, game: str, scenario: str | None = None) -> Response:
    """What a deck may hold, and the ready ones. 404 for a game without lists."""
    bench, language = _bench(caller, game, scenario, {}), caller.language
    offer: shapes.ListOffer = {
        "cards": [
            {
                "id": card.id,
                "name": render(card.name, language),
                "section": render(card.section, language),
                "max_copies": card.most,
                "cost": card.cost,
            }
            for card in bench.rules.listables.values()
        ],
        "ready": [{"id": one.id, "name": render(one.name, language), "cards": one.cards} for one in bench.ready],
    }
    return reply(offer)


@router.post("/games/{game}/lists/check", response_model=shapes.CheckedList)
async def check_list(caller: Anybody, request: Request, game: str, body: bodies.ListToCheck) -> Response:
    """Takes counts by card id, or a plain list as text. Nothing is stored."""
    bench, language = _bench(caller, game, body.scenario, body.options), caller.language
    notation = Notation(bench.rules, [language, *request.app.state.languages.values()])
    reading = notation.read(body.list) if isinstance(body.list, str) else Reading(cards=body.list)
    verdict = bench.judge(reading.cards)
    checked: shapes.CheckedList = {
        "legal": not verdict.flaws and not reading.misses,
        "cards": reading.cards,
        "text": notation.write(reading.name, reading.cards),
        "flaws": [
            {"reason": render(flaw.reason, language), "rule": flaw.rule, "cards": list(flaw.cards)}
            for flaw in verdict.flaws
        ],
        "unread": [
            {"line": miss.line, "cause": render(miss.cause, language), "suggestion": miss.suggestion}
            for miss in reading.misses
        ],
    }
    return reply(checked)


@router.get("/tables/{id}/seats/{seat}/preferences", response_model=dict[str, str])
async def read_preferences(caller: AtTable, seat: SeatNumber) -> Response:
    """Only for whoever plays that seat."""
    return reply(bringing.preferences_of(caller.visit.table, bringing.playing_seat(caller.visit, seat).number))


@router.patch("/tables/{id}/seats/{seat}/preferences", response_model=dict[str, str])
async def set_preferences(caller: AtTable, seat: SeatNumber, body: bodies.Preferences) -> Response:
    """At any time. They apply from the next move on, and the table's version stays as it is."""
    visit = await caller.service.play.prefer(caller.visit, seat, body.preferences)
    return reply(bringing.preferences_of(visit.table, seat))


def _bench(caller: Stranger, game: str, scenario: str | None, options: dict[str, str]) -> Bench:
    with refusals_as_missing():
        edition = caller.service.library.edition(game)
        edition.offer.list_rules()
    return Bench(edition, listed_scenario(edition, scenario).id, edition.offer.options(options, scenario))
