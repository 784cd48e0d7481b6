"""Campaigns: founding, reading, writing in the journal, playing on, and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials
from starlette.responses import Response

from app.campaigns import files, spreadsheets
from app.campaigns.campaign import Campaign, Details, OwnPack
from app.campaigns.editing import Outdated, Warned
from app.campaigns.entries import Start
from app.campaigns.service import Campaigns
from app.campaigns.suggestions import suggestions_for
from app.kernel.words import Language
from app.tables.keys import Bearer
from app.tables.visit import Member
from app.web.api import campaign_shapes as shapes
from app.web.api.callers import Anybody, Stranger, bearer, reply
from app.web.api.campaign_documents import breach_documents, campaign_document, proposal_document
from app.web.api.campaign_shapes import body_of, described
from app.web.api.following import AS_A_STREAM, follow
from app.web.api.packs import pack_named
from app.web.problems import Problem

router = APIRouter(prefix="/campaigns", tags=["Campaigns"])

Number = Annotated[int, Path(ge=1, lt=2**31)]
_TEXT = {"schema": {"type": "string"}}


@dataclass(frozen=True)
class Chronicler(Stranger):
    campaigns: Campaigns
    member: Member
    campaign: Campaign

    def document_of(self, campaign: Campaign, member: Member) -> shapes.Document:
        return campaign_document(self.campaigns.outlook(campaign), member.group, self.language)

    async def document_now(self, status: int = 200) -> Response:
        return reply(self.document_of(await self.campaigns.ledger.current(self.campaign.id), self.member), status)


Token = Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]


async def _member(request: Request, id: str, token: Token) -> Member:
    campaigns: Campaigns = request.app.state.campaigns
    return await campaigns.member(Bearer(token.credentials) if token else None, id)


AtTheDoor = Annotated[Member, Depends(_member)]
"""For what has to work although the campaign cannot be loaded."""


async def _chronicler(request: Request, caller: Anybody, member: AtTheDoor) -> Chronicler:
    campaigns: Campaigns = request.app.state.campaigns
    campaign = await campaigns.ledger.current(member.group.id)
    return Chronicler(caller.service, caller.language, campaigns, member, campaign)


InCampaign = Annotated[Chronicler, Depends(_chronicler)]


@router.post("", **described(shapes.Founding, shapes.Tokens, 201))
async def create_campaign(caller: Anybody, request: Request) -> Response:
    """Without a sheet it starts empty. The tokens also open the campaign's tables."""
    body = await body_of(request, shapes.Founding)
    details = Details(body.name, body.online, caller.language.code, seed=body.seed)
    pack = await _chosen(request, body.pack)
    with _explained(caller.language):
        host = await request.app.state.campaigns.found(
            None, body.host, details, body.sheet or Start(), insist=body.insist, pack=pack
        )
    return _founded(caller, request, host)


@router.post("/import", **described(files.File, shapes.Tokens, 201))
async def import_campaign(caller: Anybody, request: Request, host: str = "Host") -> Response:
    """Always a new campaign, with a new id and new tokens."""
    return _founded(caller, request, await request.app.state.campaigns.import_file(None, host, await request.body()))


@router.get("/{id}", **described(reply=shapes.Document))
async def read_campaign(caller: InCampaign) -> Response:
    return reply(caller.document_of(caller.campaign, caller.member))


@router.get("/{id}/events", **AS_A_STREAM)
async def follow_campaign(caller: InCampaign) -> Response:
    """Server-sent events, each the campaign's document, the current one first. Versions may be skipped."""

    async def document_of(member: Member) -> shapes.Document:
        return caller.document_of(await caller.campaigns.ledger.current(caller.campaign.id), member)

    return follow(caller.service.feeds.follow_group(caller.member, present=False), document_of)


@router.get("/{id}/suggestions", **described(reply=shapes.Names))
async def suggest_campaign_names(caller: InCampaign) -> Response:
    """From earlier entries and from the pack. Gear comes with its kind."""
    known = suggestions_for(caller.campaign, caller.campaigns.outings.catalogue(caller.campaign), caller.language)
    return reply(shapes.Names([*known.heroes], [*known.players], {**known.gear}, [*known.pool], [*known.quests]))


@router.post("/{id}/entries", **described(shapes.Recording, shapes.Document, 201))
async def record_entry(caller: InCampaign, request: Request) -> Response:
    """A breach of the rules gives 409 with `breaches`. Send it again with `insist` to record it anyway."""
    body = await body_of(request, shapes.Recording)
    with _explained(caller.language):
        await caller.campaigns.editing.record(caller.member, body.entry, seen=body.seen, insist=body.insist)
    return await caller.document_now(201)


@router.put("/{id}/entries/{number}", **described(shapes.Correction, shapes.Document))
async def correct_entry(caller: InCampaign, request: Request, number: Number) -> Response:
    """409 with the latest `revision` if somebody has changed the entry since yours."""
    body = await body_of(request, shapes.Correction)
    with _explained(caller.language):
        await caller.campaigns.editing.correct(caller.member, number, body.revision, body.entry, insist=body.insist)
    return await caller.document_now()


@router.put("/{id}/entries/{number}/struck", **described(shapes.Striking, shapes.Document))
async def strike_entry(caller: InCampaign, request: Request, number: Number) -> Response:
    body = await body_of(request, shapes.Striking)
    with _explained(caller.language):
        await caller.campaigns.editing.strike(caller.member, number, body.revision, struck=body.struck)
    return await caller.document_now()


@router.put("/{id}/name", **described(shapes.Renaming, shapes.Document))
async def rename_campaign(caller: InCampaign, request: Request) -> Response:
    body = await body_of(request, shapes.Renaming)
    await caller.campaigns.editing.rename(caller.member, body.name, body.was)
    return await caller.document_now()


@router.patch("/{id}/options", **described(shapes.Options, shapes.Document))
async def set_campaign_options(caller: InCampaign, request: Request) -> Response:
    """They hold from the next table on."""
    await caller.campaigns.outings.set_options(caller.member, (await body_of(request, shapes.Options)).options)
    return await caller.document_now()


@router.patch("/{id}/matches", **described(shapes.Matches, shapes.Document))
async def match_campaign_names(caller: InCampaign, request: Request) -> Response:
    """Which of the pack's cards a name on the sheet stands for. With a null card it stays at home."""
    await caller.campaigns.outings.match(caller.member, (await body_of(request, shapes.Matches)).matches)
    return await caller.document_now()


@router.post("/{id}/pack/changes", **described(shapes.Adoption, shapes.Proposal))
async def preview_campaign_pack(caller: InCampaign, request: Request) -> Response:
    """For the host: what that pack would change, and what stands in its way. Nothing is stored."""
    caller.member.as_host()
    pack = await _chosen(request, (await body_of(request, shapes.Adoption)).pack)
    return reply(proposal_document(caller.campaigns.adopting.propose(caller.campaign, pack), caller.language))


@router.put("/{id}/pack", **described(shapes.Adoption, shapes.Document))
async def adopt_campaign_pack(caller: InCampaign, request: Request) -> Response:
    """For the host, with `seen` from the changes. 409 if the pack has changed since, or there are obstacles."""
    caller.member.as_host()
    body = await body_of(request, shapes.Adoption)
    await caller.campaigns.adopting.adopt(caller.member, await _chosen(request, body.pack), body.seen)
    return await caller.document_now()


@router.post("/{id}/continue", **described(shapes.Departure, shapes.Document))
async def continue_campaign(caller: InCampaign, request: Request) -> Response:
    """Opens the next table unless one is running. Its id is in `next.table`."""
    body = await body_of(request, shapes.Departure)
    await caller.campaigns.outings.go_on(caller.member, body.played, body.scenario)
    return await caller.document_now()


@router.post("/{id}/again", **described(shapes.Onward, shapes.Document))
async def restart_campaign(caller: InCampaign, request: Request) -> Response:
    await caller.campaigns.lineup.begin_again(caller.member, (await body_of(request, shapes.Onward)).played)
    return await caller.document_now()


@router.post("/{id}/players", **described(shapes.Newcomer, shapes.Admitted, 201))
async def add_campaign_player(caller: InCampaign, request: Request) -> Response:
    """For the host. The new player's token edits the journal and plays their heroes."""
    player = await caller.campaigns.add_player(caller.member, (await body_of(request, shapes.Newcomer)).name)
    return reply(shapes.Admitted(player.id, caller.service.links.personal_of(player)), 201)


@router.post("/{id}/shared-tokens", **described(reply=shapes.Tokens))
async def reissue_campaign_tokens(caller: InCampaign) -> Response:
    """For the host, whose own token stays. The old invite and spectator tokens end, as for a table."""
    group = await caller.service.people.reissue_shared(caller.member)
    return reply(_tokens_of(caller, replace(caller.member, group=group)))


@router.get("/{id}/export", **described(reply=files.File))
async def export_campaign(request: Request, member: AtTheDoor) -> Response:
    """The details, every revision of the journal, and the pack. Tables are exported on their own."""
    return Response(await request.app.state.campaigns.export(member), media_type="application/json")


@router.get("/{id}/csv/{part}", response_class=Response, responses={200: {"content": {"text/csv": _TEXT}}})
async def export_campaign_csv(caller: InCampaign, part: spreadsheets.Part) -> Response:
    return Response(spreadsheets.write(caller.campaign, part, caller.language), media_type="text/csv")


@router.delete("/{id}", status_code=204)
async def delete_campaign(request: Request, member: AtTheDoor) -> None:
    """For the host. Its tables go with it, and it cannot be undone."""
    await request.app.state.campaigns.delete(member)


async def _chosen(request: Request, choice: shapes.PackChoice | None) -> OwnPack | None:
    return OwnPack.of(await pack_named(request, choice.id, choice.token)) if choice else None


def _tokens_of(caller: Stranger, host: Member) -> shapes.Tokens:
    links = caller.service.links
    return shapes.Tokens(host.group.id, links.personal(host), links.invite(host), links.spectator(host))


def _founded(caller: Stranger, request: Request, host: Member) -> Response:
    tokens = _tokens_of(caller, host)
    return reply(tokens, 201, {"location": request.app.state.urls.path(f"/api/v1/campaigns/{tokens.id}")})


@contextmanager
def _explained(language: Language) -> Iterator[None]:
    try:
        yield
    except Warned as warned:
        breaches = msgspec.to_builtins(breach_documents(warned.breaches, language))
        raise Problem(409, warned.reason, breaches=breaches) from None
    except Outdated as outdated:
        raise Problem(409, outdated.reason, revision=len(outdated.page.revisions)) from None
