"""The games that this server plays, and each table's content, decoded once per hash."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, cast
from weakref import WeakValueDictionary

from app.kernel import saving
from app.kernel.errors import Refusal
from app.kernel.match import AnyGame
from app.kernel.setups import Offer, Role, Scenario
from app.kernel.words import Words, join, say
from app.packs.faults import excerpt
from app.packs.layering import Base
from app.packs.travelling import refuse_unless_sound
from app.store import contents
from app.store.database import Unit
from app.tables.errors import Missing
from app.tables.packing import pack, unpack

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Edition:
    """A game with one version of its content."""

    game: AnyGame
    content: Any
    offer: Offer
    hash: str
    packed: bytes
    fault: Words | None = None
    """Why it cannot be loaded. The content is then None, and the offer empty."""

    @classmethod
    def of(cls, game: AnyGame, content: object) -> "Edition":
        plain = saving.dump_content(game, content)
        return cls(game, content, game.offer(content), sha256(game.id.encode() + plain).hexdigest(), pack(plain))

    def role(self, id: str | None) -> Role | None:
        return self._roles.get(id)

    def scenario(self, id: str) -> Scenario | None:
        return next((scenario for scenario in self.offer.scenarios if scenario.id == id), None)

    @cached_property
    def _roles(self) -> Mapping[str | None, Role]:
        return {role.id: role for role in self.offer.roles}


@dataclass(frozen=True)
class _AbsentGame:
    """Enough of a game that this server lacks to list its tables."""

    id: str
    name: Words
    cooperative: bool = False


class Library:
    def __init__(self, games: Mapping[str, AnyGame], contents: Mapping[str, object]) -> None:
        self.editions: Mapping[str, Edition] = {id: Edition.of(game, contents[id]) for id, game in games.items()}
        self._in_use = WeakValueDictionary({edition.hash: edition for edition in self.editions.values()})

    def edition(self, game_id: str) -> Edition:
        """What a new table of this game gets."""
        if game_id not in self.editions:
            known = join(self.editions)
            raise Refusal(say("There is no game “{id}”. There are: {known}.", id=excerpt(game_id), known=known))
        return self.editions[game_id]

    def imported(self, game_id: str, plain: bytes) -> Edition:
        """From content as JSON, which is checked. Raises whatever that runs into."""
        built_in = self.edition(game_id)
        content = saving.load_content(built_in.game, plain)
        if content == built_in.content:
            return built_in
        refuse_unless_sound(Base(built_in.game, built_in.content), content)
        return Edition.of(built_in.game, content)

    async def stored(self, unit: Unit, game_id: str, hash: str) -> Edition:
        """Never raises for content that is damaged: see `Edition.fault`."""
        if (edition := self._in_use.get(hash)) is None:
            if (packed := await contents.content(unit, hash)) is None:
                raise Missing(say("This has just been deleted or changed. Reload the page."))
            edition = self._in_use[hash] = self._decode(game_id, hash, packed)
        return edition

    def _decode(self, game_id: str, hash: str, packed: bytes) -> Edition:
        if game_id not in self.editions:
            fault = say("This server does not have the game “{id}”.", id=game_id)
            return Edition(cast(AnyGame, _AbsentGame(game_id, game_id)), None, Offer(()), hash, packed, fault)
        game = self.editions[game_id].game
        try:
            content = saving.load_content(game, unpack(packed))
            return Edition(game, content, game.offer(content), hash, packed)
        except Exception:
            logger.exception("Content %s cannot be loaded", hash)
            return Edition(game, None, Offer(()), hash, packed, say("This table's cards cannot be loaded."))
