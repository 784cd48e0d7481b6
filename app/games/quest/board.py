"""Looking things up on the table. Rules, bots and pages share the part that needs no secrets."""

from app.kernel.errors import RuleFailure

from .content.cards import ActionCard, EnemyCard, LocationCard, Pack, QuestCard, action_id
from .content.vocabulary import ActionKind, BySize
from .state import Action, Enemy, Hero, NamedEnemy, Secrets, Table

MOST_ENGAGED = 3
MOST_TOKENS = 2


def for_party(number: int | BySize, size: int) -> int:
    return number if isinstance(number, int) else number[min(max(size, 2), 4) - 2]


class Board:
    def __init__(self, pack: Pack, table: Table) -> None:
        self.pack = pack
        self.table = table

    def sized(self, number: int | BySize) -> int:
        """Q2: the party's size at the start counts, whoever has fallen since."""
        return for_party(number, len(self.table.picks))

    @property
    def quest(self) -> QuestCard:
        return self.pack.quests[self.table.quest or ""]

    @property
    def tutorial(self) -> bool:
        return self.table.quest is not None and self.quest.tutorial

    @property
    def location(self) -> LocationCard | None:
        return self.pack.locations[self.table.location] if self.table.location else None

    @property
    def explored(self) -> bool:
        return self.location is not None and self.table.progress >= self.location.explore

    @property
    def locations_left(self) -> int:
        return sum(len(stage.locations) for stage in self.quest.stages) - len(self.table.visited)

    @property
    def action(self) -> Action:
        if self.table.action is None:
            raise RuleFailure("No action is being resolved.")
        return self.table.action

    @property
    def targets(self) -> list[Enemy]:
        """Those of the current attack that are still in play."""
        return [enemy for id in self.action.targets if (enemy := self.enemy(id))]

    def hero(self, seat: int) -> Hero:
        return self.table.heroes[seat]

    def standing(self, first: int | None = None) -> list[Hero]:
        """The heroes still in the quest, in seat order from this seat or else the leader's."""
        heroes = self.table.heroes
        start = (self.table.leader if first is None else first) % len(self.table.picks)
        return [hero for hero in heroes[start:] + heroes[:start] if not hero.defeated]

    def standing_from(self, seat: int) -> int:
        """This seat, or the next one whose hero stands."""
        if seat < len(self.table.heroes) and not self.hero(seat).defeated:
            return seat
        return next((hero.seat for hero in self.standing(seat)), self.table.leader)

    @property
    def leader(self) -> int:
        """Q49: the next standing hero stands in."""
        return self.standing_from(self.table.leader)

    def decider(self, seat: int) -> int:
        """Q8: who settles a choice in an effect that is resolved for this seat."""
        return self.leader if self.hero(seat).defeated else seat

    def action_card(self, hero: Hero, kind: ActionKind) -> ActionCard:
        return self.pack.action(hero.card, kind, hero.actions[kind].advanced)

    def action_card_id(self, hero: Hero, kind: ActionKind) -> str:
        return action_id(hero.card, kind, hero.actions[kind].advanced)

    def ready_symbol(self, hero: Hero) -> ActionKind:
        return self.pack.heroes[hero.card].ready

    def enemy(self, id: int | None) -> Enemy | None:
        """None once it has left play."""
        for enemy in self.table.enemies:
            if enemy.id == id:
                return enemy
        return None

    def enemy_card(self, enemy: Enemy) -> EnemyCard | None:
        """None while it is face down."""
        return self.pack.enemies[enemy.card] if enemy.card else None

    def has_trait(self, enemy: Enemy, trait: str) -> bool:
        return enemy.card is not None and trait in self.pack.enemies[enemy.card].traits

    def is_nemesis(self, enemy: Enemy) -> bool:
        return enemy.card is not None and self.pack.enemies[enemy.card].rank == "nemesis"

    def engaged(self, seat: int) -> list[Enemy]:
        return [enemy for enemy in self.table.enemies if enemy.seat == seat]

    @property
    def shadows(self) -> list[Enemy]:
        return [enemy for enemy in self.table.enemies if enemy.in_shadows]

    @property
    def exposed(self) -> list[Enemy]:
        """Q39: the enemies that heroes can get at."""
        return [enemy for enemy in self.table.enemies if not enemy.in_lair or self.quest.open_lair]

    @property
    def nemesis(self) -> Enemy | None:
        """The quest's own, while it is in play."""
        own = self.table.nemesis
        return next((enemy for enemy in self.table.enemies if own and enemy.card == own), None)

    def named(self, enemy: Enemy) -> NamedEnemy:
        has_twin = any(other.card == enemy.card and other is not enemy for other in self.table.enemies)
        return NamedEnemy(enemy.id, enemy.card, enemy.copy if has_twin else 0)


class Dungeon(Board):
    """The board as the rules have it."""

    def __init__(self, pack: Pack, table: Table, secrets: Secrets) -> None:
        super().__init__(pack, table)
        self.secrets = secrets
