"""Locations, and getting from one to the next (Q41 to Q43, Q46, Q66)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Board, Dungeon
from ..content.cards import Level
from ..events.flow import Arrived, Barred, Stayed, Travelled
from ..state import Enemy
from ..steps import Move, Question, Source, Step
from ..text.names import LOCATION
from .by_hand.lasting import BY_HAND, PickByHand, by_hand_option
from .decks import build_stage_decks
from .ending import CheckGoals
from .modifiers import banned_by
from .movement import discard
from .resolving import resolve
from .spawning import DealFaceUp, SpawnOne
from .triggers import fire_at_table


def left_behind(board: Board) -> list[Enemy]:
    return [
        enemy for enemy in board.shadows if not board.is_nemesis(enemy) and not board.has_trait(enemy, "relentless")
    ]


class BeginStage(Step, frozen=True):
    index: int

    def run(self, move: Move) -> None:
        board = move.board
        board.table.stage, stage = self.index, board.quest.stages[self.index]
        build_stage_decks(move, stage)
        resolve(move, stage.begins, Source(board.table.quest or "", board.leader))
        move.then(RevealLocation())


class RevealLocation(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        table.location = move.draw(board.secrets.location_deck)
        table.visited.append(table.location)
        card, level = (
            board.pack.locations[table.location],
            board.pack.difficulties.get(table.options.difficulty, Level()),
        )
        move.tell(Arrived(table.location))
        face_down = board.sized(card.face_down) + level.extra_face_down * (not board.tutorial)
        move.then(
            DealFaceUp(board.sized(card.face_up), board.leader), *[SpawnOne("face_down", board.leader)] * face_down
        )
        move.then(Arrive(), CheckGoals())


class Arrive(Step, frozen=True):
    def run(self, move: Move) -> None:
        fire_at_table(move, "arrive")


class OfferTravel(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        if not board.explored or not board.locations_left:
            return
        bans = [card for hero in board.standing() if (card := banned_by(board, hero.seat, "travel"))]
        if bans:
            move.tell(Barred("travel", cause=bans[0]))
        else:
            move.then(PickTravel())


class PickTravel(Question, frozen=True):
    def ask(self, board: Dungeon) -> Decision:
        count = len(left_behind(board))
        leaving = say_n("{n} enemy in the shadows stays behind.", "{n} enemies in the shadows stay behind.", count)
        options = [
            Option("travel", say("Travel on"), leaving if count else None, LOCATION),
            Option("stay", say("Stay another round"), say("Peril keeps rising.")),
            *by_hand_option(board, board.leader),
        ]
        doing = say("{hero} is deciding whether to travel.", hero=board.pack.name(board.hero(board.leader).card))
        return Decision(
            board.leader, say("The location is explored. Does the party travel?"), doing, options, opens_turn=True
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == BY_HAND:
            move.then(PickByHand(move.board.leader), OfferTravel())
        elif answer.choice == "stay":
            move.tell(Stayed())
        else:
            travel(move)


def travel(move: Move) -> None:
    board, table, left = move.board, move.board.table, left_behind(move.board)
    for enemy in left:
        discard(move, enemy)
    table.location, table.progress, table.was_explored = None, 0, False
    move.tell(Travelled(len(left)))
    move.then(RevealLocation() if board.secrets.location_deck else BeginStage(table.stage + 1))
