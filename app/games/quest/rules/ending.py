"""Winning and losing (Q55)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.errors import Refusal
from app.kernel.words import join, say

from ..board import Board, Dungeon
from ..content.cards import Goal
from ..events.base import by
from ..events.by_hand import OutcomeDeclared
from ..events.flow import Ended
from ..state import Ending, RoundSummary
from ..steps import Move, Question, Source, Step
from .measures import holds

LONG_ENOUGH = 50
"""Rounds after which a quest that only its players can decide may be called off, so that bots come to an end."""


def sum_up_round(board: Board) -> None:
    table = board.table
    wounds = tuple(min(hero.wounds, hero.health) for hero in table.heroes)
    table.history[max(table.round - 1, 0) :] = [RoundSummary(wounds, sum(hero.tally.progress for hero in table.heroes))]


def end(move: Move, ending: Ending) -> None:
    table = move.board.table
    if table.ending is not None:
        return
    table.ending, table.action, table.active, table.turns = ending, None, None, []
    sum_up_round(move.board)
    move.tell(Ended(ending))
    move.finish()


def declare(move: Move, ending: Ending, source: Source) -> None:
    """Q69: the players say that the quest is decided."""
    move.tell(OutcomeDeclared(move.board.hero(source.seat).card, **by(source)))
    end(move, ending)


def _is_met(board: Board, goal: Goal) -> bool:
    """As far as the rules can tell."""
    return holds(board, goal.when, Source(board.table.quest or "", board.leader))


def check_goals(move: Move, round_end: bool = False) -> None:
    """Look whether the quest is decided. Where it is both won and lost, it is won."""
    board = move.board
    if board.table.phase in ("set_up", "supply") or board.table.ending is not None:
        return
    quest = board.quest
    for goal in (quest.victory, *quest.defeat):
        if (goal.at_once or round_end) and not goal.by_hand and _is_met(board, goal):
            end(move, "victory" if goal is quest.victory else "failed")
            return


class CheckGoals(Step, frozen=True):
    round_end: bool = False

    def run(self, move: Move) -> None:
        if self.round_end and move.board.table.quest in move.board.pack.lasting:
            move.then(DeclareOutcome())
        else:
            check_goals(move, self.round_end)


class DeclareOutcome(Question, frozen=True):
    """Q69: before the round's other goals are checked, since a quest that is both won and lost is won."""

    def ask(self, board: Dungeon) -> Decision:
        quest, options = board.quest, [Option("on", say("Play on"))]
        goals = [goal for goal in (quest.victory, *quest.defeat) if goal.by_hand and _is_met(board, goal)]
        if quest.victory in goals:
            options.append(Option("win", say("The quest is won"), quest.victory.by_hand))
        defeats = [goal.by_hand for goal in goals if goal is not quest.victory]
        if defeats or (quest.victory.by_hand and board.table.round >= LONG_ENOUGH):
            options.append(Option("lose", say("The quest is lost"), join(defeats, " ") if defeats else None))
        won_anyway = not quest.victory.by_hand and _is_met(board, quest.victory)
        doing = say(
            "{hero} is judging whether the quest is decided.", hero=board.pack.name(board.hero(board.leader).card)
        )
        prompt = say("The round is over. Is the quest decided?")
        return Decision(board.leader, prompt, doing, options[:1] if won_anyway else options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == "on":
            check_goals(move, round_end=True)
        else:
            source = Source(move.board.table.quest or "", move.board.leader)
            declare(move, "victory" if answer.choice == "win" else "failed", source)


def concede(move: Move, seat: int) -> None:
    """The party wins and loses together."""
    end_early(move)


def end_early(move: Move) -> None:
    if move.board.table.phase == "supply":
        raise Refusal(say("A supply phase cannot be given up. Lend a hero to the bot if their player is away."))
    end(move, "gave_up")
