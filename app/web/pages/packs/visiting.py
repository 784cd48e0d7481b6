"""What the routes of one pack share."""

from typing import Annotated

from fastapi import Depends

from app.shelf.pack import Pack
from app.shelf.service import Packs, need_editable
from app.shelf.trials import Trials
from app.web.readers import Reader, Reading


def packs_of(reader: Reader) -> Packs:
    packs: Packs = reader.request.app.state.packs
    return packs


def trials_of(reader: Reader) -> Trials:
    trials: Trials = reader.request.app.state.trials
    return trials


async def _pack(reader: Reading, pack_id: str) -> Pack:
    return await packs_of(reader).open(reader.browser, pack_id)


AnyPack = Annotated[Pack, Depends(_pack)]
"""At /packs/{pack_id}: one of the reader's, or one of the operator's."""


async def _own_pack(pack: AnyPack) -> Pack:
    return need_editable(pack)


OwnPack = Annotated[Pack, Depends(_own_pack)]
"""The same, for routes that change it."""


def address(pack: Pack) -> str:
    return f"/packs/{pack.id}"
