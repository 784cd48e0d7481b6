"""The battle for a province, and the reward (C24 to C30)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Board, Isle
from ..content.vocabulary import STATS
from ..events.battles import BattleBegan, BattleTied, BattleWon, CardShown, RewardTaken, SideTotalled
from ..state import PILLAGE_GLORY, Battle, Side
from ..steps import Move, Question, Step, card_options
from ..text.names import place_subject
from .effects import trigger
from .figures import kill
from .gains import change_glory, raise_stat
from .occasions import Occasion
from .strengths import boost_of, strength_on, texts_of, winner_of


def call_off(board: Isle) -> None:
    """End a pillage unfought. Cards that lie face down go back."""
    board.table.battle = None
    for hand in board.hands:
        hand.cards += hand.played
        hand.played = []


class BeginBattle(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, battle = move.board, _contested(move)
        if battle is None:
            return
        seats = [battle.pillager, *board.rivals(battle.pillager, battle.province)]
        battle.stage, battle.called = "cards", []
        battle.sides = [_reckoned(board, battle, Side(seat, (), 0)) for seat in seats]
        move.tell(BattleBegan(battle.province, tuple((board.actor(side.seat), side.strength) for side in battle.sides)))
        move.together(*([PickBattleCard(seat)] for seat in seats))
        move.then(ShowCards())


class PickBattleCard(Question, frozen=True):
    def decision(self, board: Isle) -> Decision | None:
        battle, cards = board.table.battle, board.hands[self.seat].cards
        if battle is None or len(battle.sides) < 2:
            return None
        return Decision(
            self.seat,
            say("Which card do you play in the battle for {place}?", place=board.map.names[battle.province]),
            say("{clan} is choosing a card for the battle.", clan=board.name(self.seat)),
            card_options(board, cards),
            subject=place_subject(battle.province),
            # Not asking somebody who holds two cards would show that they are the same.
            when_forced="ask" if len(cards) > 1 else "skip",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        hand = move.board.hands[self.seat]
        hand.cards.remove(answer.choice)
        hand.played.append(answer.choice)


class ShowCards(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, battle = move.board, _contested(move)
        if battle is None:
            return
        piles = {side.seat: board.hands[side.seat].played for side in battle.sides}
        cards = {seat: move.draw(pile) for seat, pile in piles.items() if pile}
        battles = board.pack.battles
        silencers = {seat for seat, card in cards.items() if card in battles and "silences" in battles[card].powers}
        battle.stage = "shown"
        battle.sides = [
            _reckoned(board, battle, replace(side, card=cards.get(side.seat), silenced=bool(silencers - {side.seat})))
            for side in battle.sides
        ]
        for side in battle.sides:
            if side.card is not None:
                move.tell(CardShown(board.actor(side.seat), side.card, side.silenced))
            trigger(move, "reveal", _occasion(board, battle, side.seat), texts_of(board, side))
        move.then(DecideBattle())


class DecideBattle(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, battle = move.board, move.board.table.battle
        assert battle is not None, "nobody is asked after the cards are shown, so nobody can have left"
        battle.sides = [_reckoned(board, battle, side) for side in battle.sides]
        battle.stage, battle.winner = "over", winner_of(board, battle.sides)
        board.table.battle, board.table.last_battle = None, battle
        occasions = [_occasion(board, battle, side.seat) for side in battle.sides]
        for side in battle.sides:
            move.tell(SideTotalled(board.actor(side.seat), side))
        winner = battle.winner
        move.tell(BattleTied(battle.province) if winner is None else BattleWon(board.actor(winner), battle.province))
        for side in battle.sides:
            if side.card is not None:
                (board.table.discards if side.seat == winner else board.hands[side.seat].cards).append(side.card)
            if side.seat != winner:
                kill(move, side.seat, side.figures, battle.province, "C27" if winner is None else "C26")
        if winner == battle.pillager:
            _take_reward(move, battle, occasions[0])
        if winner is not None:
            change_glory(move, winner, board.clans[winner].stat("axes"), "battle")
        for side, occasion in zip(battle.sides, occasions, strict=True):
            trigger(move, "won" if side.seat == winner else "lost", occasion, texts_of(board, side))


def _contested(move: Move) -> Battle | None:
    """The battle, if there is still one to fight. A pillager without rivals gets the reward here (C24)."""
    board, battle = move.board, move.board.table.battle
    if battle is None or board.rivals(battle.pillager, battle.province):
        return battle
    call_off(board)
    _take_reward(move, battle, Occasion.at(board, battle.pillager, battle.province))
    return None


def _occasion(board: Board, battle: Battle, seat: int) -> Occasion:
    """A side stays a rival when a card has slain its last figure."""
    rivals = tuple(side.seat for side in battle.sides if side.seat != seat)
    return replace(Occasion.at(board, seat, battle.province), rivals=rivals)


def _reckoned(board: Board, battle: Battle, side: Side) -> Side:
    occasion = Occasion.at(board, side.seat, battle.province)
    boost = boost_of(board, side.card, occasion, battle.pillager, side.silenced)
    return replace(side, figures=occasion.own, strength=strength_on(board, occasion, battle.pillager), boost=boost)


def _take_reward(move: Move, battle: Battle, occasion: Occasion) -> None:
    table, seat = move.board.table, battle.pillager
    reward = table.rewards[battle.province]
    table.pillaged.append(battle.province)
    move.tell(RewardTaken(move.board.actor(seat), battle.province, reward, unopposed=battle.stage != "over"))
    if reward == "glory":
        change_glory(move, seat, PILLAGE_GLORY, "pillage")
    for stat in STATS:
        if reward in (stat, "all"):
            raise_stat(move, seat, stat)
    trigger(move, "reward", occasion)
