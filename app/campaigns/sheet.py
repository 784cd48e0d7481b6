"""The campaign sheet (Q62): how things stand after some entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.campaigns.entries import EarlierQuest, Hero, Quest
from app.kernel.words import Words


@dataclass(frozen=True, slots=True)
class Breach:
    """Something in an entry that the rules do not allow. It is recorded all the same if its writer insists."""

    words: Words
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    heroes: Mapping[str, Hero] = field(default_factory=dict)
    owed: Mapping[str, int] = field(default_factory=dict)
    """How many supply phases each hero still has to make up."""
    pool: tuple[str, ...] = ()
    slain: tuple[str, ...] = ()
    quests: tuple[Quest | EarlierQuest, ...] = ()
    supply_due: bool = False
    run: int = 0

    @property
    def party(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if not hero.sits_out]

    @property
    def wins(self) -> int:
        return sum(quest.outcome == "won" for quest in self.quests)
