"""Setting a quest up (Q1, Q2, Q7, Q64)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Board, Dungeon
from ..content.cards import Level
from ..content.vocabulary import ACTION_KINDS
from ..events.flow import Briefed, StoryTold
from ..state import Hero, Slot, Tally
from ..steps import Move, Question, Step
from .carrying import can_carry
from .decks import build_exploration_deck, build_gear_deck
from .handover import Member
from .rounds import BeginRound
from .travel import BeginStage


def seat_party(board: Board, members: tuple[Member, ...]) -> None:
    table = board.table
    level = board.pack.difficulties.get(table.options.difficulty, Level())
    for seat, member in enumerate(members):
        printed = board.pack.heroes[member.hero].health
        health = min(printed) if board.tutorial else board.sized(printed)
        actions = {kind: Slot(advanced=kind in member.advanced) for kind in ACTION_KINDS}
        hero = Hero(seat, member.hero, max(1, (health * level.health_percent + 50) // 100), actions, Tally())
        hero.capacity, hero.gear = member.capacity, list(member.gear)
        table.heroes.append(hero)


class PickHeroes(Step, frozen=True):
    """Outside a campaign: seats without a hero pick one, and the quest says how the party is equipped."""

    def run(self, move: Move) -> None:
        move.then(*(PickHero(seat) for seat, hero in enumerate(move.board.table.picks) if hero is None), SetUpQuest())


class PickHero(Question, frozen=True):
    seat: int

    def ask(self, board: Dungeon) -> Decision:
        free = {id: card for id, card in board.pack.heroes.items() if id not in board.table.picks}
        options = [Option(id, card.name, card.title) for id, card in free.items()]
        return Decision(
            self.seat, say("Choose your hero."), say("Seat {n} is choosing a hero.", n=self.seat + 1), options
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.table.picks[self.seat] = answer.choice


class SetUpQuest(Step, frozen=True):
    members: tuple[Member, ...] | None = None
    """A campaign's party."""

    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        seat_party(board, self.members or tuple(Member(hero or "") for hero in table.picks))
        build_gear_deck(move)
        build_exploration_deck(move)
        if self.members is None:
            for hero in table.heroes:
                _outfit(move, hero)
        if board.quest.counter:
            table.counter = board.sized(board.quest.counter.start)
        if board.quest.story:
            move.tell(StoryTold(table.quest or "", "story"))
        move.tell(Briefed(table.quest or "", len(table.heroes)))
        move.then(BeginStage(0), BeginRound())


def _outfit(move: Move, hero: Hero) -> None:
    board, outfit = move.board, move.board.quest.outfit
    hero.capacity = outfit.capacity
    for kind in move.shuffled(ACTION_KINDS)[: outfit.advanced]:
        hero.actions[kind].advanced = True
    deck = board.secrets.gear_deck
    unfit: list[str] = []
    while deck and len(hero.gear) < min(outfit.gear, hero.capacity):
        card = move.draw(deck)
        (hero.gear if can_carry(board.pack, [*hero.gear, card], hero.capacity) else unfit).append(card)
    deck[:0] = unfit
