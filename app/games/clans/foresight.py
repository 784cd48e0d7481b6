"""Notes on what to expect of an option."""

from collections.abc import Callable, Mapping

from app.games.common.copying import copy_of
from app.kernel.decisions import Decision
from app.kernel.words import Words, join, say, say_n

from .board import Board
from .content.cards import Pack, QuestCard
from .content.vocabulary import STATS
from .rules.battle import PickBattleCard
from .rules.figures import shift
from .rules.gains import PickStat
from .rules.invading import PickLanding
from .rules.marching import PickDestination
from .rules.occasions import Occasion
from .rules.pillaging import AnswerCall, within_call
from .rules.strengths import battle_strength, boost_of
from .rules.turns import PickAction
from .rules.upgrading import replaceable
from .state import DOOM_GLORY, LEGEND_GLORY, TRACKS
from .steps import STAY
from .text.names import REWARD_NAMES
from .view import View


def foresee(pack: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
    notes = _NOTES.get(type(decision.question))
    if notes is None:
        return {}
    board = Board(pack, view.table)
    noted = {option.id: notes(board, decision.seat, option.id) for option in decision.options}
    return {id: join(parts, " · ") for id, parts in noted.items() if parts}


def _of_action(board: Board, seat: int, option: str) -> list[Words]:
    match option.split(":"):
        case ["pillage", province]:
            return [REWARD_NAMES[board.table.rewards[province]], *_standoff(board, seat, province)]
        case ["quest", card]:
            return [_prospect(board, seat, board.pack.quests[card])]
        case ["upgrade", card] if held := replaceable(board, seat, card):
            return [say("replaces {cards}", cards=join(map(board.pack.name, held), "or"))]
    return []


def _prospect(board: Board, seat: int, quest: QuestCard) -> Words:
    if board.is_hopeless(quest):
        return say("can no longer be fulfilled")
    return say("fulfilled as things stand") if board.fulfils(seat, quest) else say("not fulfilled yet")


def _standoff(board: Board, seat: int, province: str) -> list[Words]:
    notes: list[Words] = []
    if rivals := board.rivals(seat, province):
        theirs = max(battle_strength(board, rival, province, seat) for rival in rivals)
        notes.append(_against(battle_strength(board, seat, province, seat), theirs))
    near = sum(len(within_call(board, other, province)) for other in board.seats if other != seat)
    if count := min(near, board.room(province)):
        notes.append(say_n("{n} rival figure can join", "{n} rival figures can join", count))
    return notes or [say("nobody can stop you")]


def _against(mine: int, theirs: int) -> Words:
    return say("strength {mine} against {theirs}", mine=mine, theirs=theirs)


def _of_place(board: Board, seat: int, place: str) -> list[Words]:
    notes: list[Words] = []
    provinces = board.map.shores.get(place, (place,))
    if rewards := [REWARD_NAMES[board.table.rewards[one]] for one in provinces if one in board.unpillaged]:
        notes.append(say("reward: {reward}", reward=join(rewards)))
    if mights := [board.might(rival, one) for one in provinces for rival in board.rivals(seat, one)]:
        notes.append(say("strongest rival: {strength}", strength=max(mights)))
    if board.doomed in provinces:
        notes.append(say("sinks: {glory} glory a figure", glory=DOOM_GLORY[board.table.age]))
    return notes


def _of_call(board: Board, seat: int, option: str) -> list[Words]:
    battle = board.table.battle
    if battle is None:
        return []
    if not (rivals := board.rivals(seat, battle.province)):
        return [say("take the reward without a battle")] if option == STAY else []
    origin, _, figure = option.partition(":")
    if figure:
        board = Board(board.pack, copy_of(board.table))
        shift(board.clans[seat], figure, origin, battle.province)
    mine = battle_strength(board, seat, battle.province, battle.pillager)
    theirs = max(battle_strength(board, rival, battle.province, battle.pillager) for rival in rivals)
    return [_against(mine, theirs)] if board.present(seat, battle.province) else []


def _of_card(board: Board, seat: int, card: str) -> list[Words]:
    if (battle := board.table.battle) is None:
        return []
    mine = next(side.strength for side in battle.sides if side.seat == seat)
    mine += boost_of(board, card, Occasion.at(board, seat, battle.province), battle.pillager)
    theirs = max(side.strength for side in battle.sides if side.seat != seat)
    return [say("total {mine} against {theirs} and their card", mine=mine, theirs=theirs)]


def _of_stat(board: Board, seat: int, option: str) -> list[Words]:
    stat = next(stat for stat in STATS if stat == option)
    step = board.clans[seat].steps[stat]
    notes: list[Words] = [f"{TRACKS[stat][step]} → {TRACKS[stat][step + 1]}"]
    if glory := LEGEND_GLORY[step + 1] - LEGEND_GLORY[step]:
        notes.append(say("{glory} more glory at the end", glory=glory))
    return notes


_NOTES: dict[type, Callable[[Board, int, str], list[Words]]] = {
    PickAction: _of_action,
    PickLanding: _of_place,
    PickDestination: _of_place,
    AnswerCall: _of_call,
    PickBattleCard: _of_card,
    PickStat: _of_stat,
}
