"""The odds of each option of a decision, in words."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from app.kernel.decisions import Decision
from app.kernel.errors import Refusal
from app.kernel.words import Number, Words, join, say

from .board import Board
from .content.cards import Pack
from .content.vocabulary import ACTION_KINDS, ActionKind
from .rules import odds
from .rules.activation import PickAction, PickAided, SpendTokens
from .rules.attacking import PickTargets, attackable
from .rules.forecast import Forecast, about_to_roll, forecast, spendable
from .rules.modifiers import banned_by, pool_for
from .state import Enemy
from .text.names import enemy_name
from .view import View

MOST_DICE = 100
"""That the odds can be asked for. No card comes near it."""


def dice_odds(pack: Pack, query: Mapping[str, str]) -> dict[str, object]:
    text = query.get("dice", "")
    if text not in map(str, range(MOST_DICE + 1)):
        raise Refusal(say("“dice” must be a whole number from 0 to {most}.", most=MOST_DICE))
    faces, dice = pack.dice.white, int(text)
    return {"at_least": list(odds.at_least(faces, dice)), "mean": odds.mean_successes(faces, dice)}


def foresee(pack: Pack, view: View, decision: Decision) -> dict[str, Words]:
    board = Board(pack, view.table)
    ids = [option.id for option in decision.options]
    match decision.question:
        case PickAction(seat=seat):
            return {kind: _of_action(board, seat, kind) for kind in ACTION_KINDS if kind in ids}
        case PickTargets():
            enemies = [enemy for enemy in board.table.enemies if str(enemy.id) in ids]
            return {str(enemy.id): _told(board, [enemy], spendable(board)) for enemy in enemies}
        case PickAided():
            return {id: _of_aiding(board, int(id)) for id in ids}
        case SpendTokens():
            return {id: _told(board, board.targets, int(id), mention_tokens=False) for id in ids}
    return {}


def _of_action(board: Board, seat: int, kind: ActionKind) -> Words:
    ahead, foreseen = about_to_roll(board, seat, kind)
    spent = spendable(ahead)
    if kind == "attack" and (enemies := attackable(ahead, seat)):
        targets, outlook = _best_attack(ahead, enemies, spent)
    else:
        spent = 0 if kind == "attack" else spent
        targets, outlook = [], forecast(ahead, [], spent)
    told = _in_words(ahead, outlook, targets, spent)
    return told if foreseen else say("{odds} (before its first line)", odds=told)


def _best_attack(board: Board, enemies: list[Enemy], spent: int) -> tuple[list[Enemy], Forecast]:
    if 1 < len(enemies) <= pool_for(board, board.action.seat, "attack").targets and all(one.card for one in enemies):
        # Then the player is not asked for a target, so this is the only place to see the odds of all at once.
        at_once = forecast(board, enemies, spent)
        if (at_once.goal or 0) >= 0.5:
            return enemies, at_once
    return max((([enemy], forecast(board, [enemy], spent)) for enemy in enemies), key=lambda aim: _appeal(aim[1]))


def _appeal(outlook: Forecast) -> tuple[float, float]:
    return outlook.goal or 0, -outlook.wounds


def _of_aiding(board: Board, aided: int) -> Words:
    ahead = Board(board.pack, replace(board.table, action=replace(board.action, aided=aided)))
    return _told(ahead, [], spendable(ahead))


def _told(board: Board, targets: list[Enemy], spent: int, mention_tokens: bool = True) -> Words:
    return _in_words(board, forecast(board, targets, spent), [], spent if mention_tokens else 0)


def _in_words(board: Board, outlook: Forecast, named: list[Enemy], spent: int) -> Words:
    gain = _gain(board, named, outlook)
    if spent and outlook.gain and not (board.action.kind == "explore" and board.explored):
        gain = say("{odds} (spending {n})", odds=gain, n=spent)
    return join([gain, *_risks(outlook)], " · ")


def _gain(board: Board, named: list[Enemy], outlook: Forecast) -> Words:
    kind, mean = board.action.kind, Number(outlook.gain)
    if kind == "explore" and board.explored:
        return say("already explored")
    if not outlook.gain:
        return _why_nothing(board)
    if kind == "attack" and outlook.goal is not None:
        enemies = join(enemy_name(board.pack, board.named(enemy)) for enemy in named)
        chance = _percent(outlook.goal)
        return (
            say("{chance} to defeat {enemies}", chance=chance, enemies=enemies)
            if named
            else say("{chance} to defeat", chance=chance)
        )
    if kind == "explore" and outlook.goal is not None and outlook.goal >= 0.005:
        return say("{chance} to finish, ≈{mean} progress", chance=_percent(outlook.goal), mean=mean)
    return {
        "attack": say("deals ≈{mean}", mean=mean),
        "explore": say("≈{mean} progress", mean=mean),
        "rest": say("heals ≈{mean}", mean=mean),
        "aid": say("≈{mean} tokens", mean=mean),
    }[kind]


def _why_nothing(board: Board) -> Words:
    seat, kind = board.action.seat, board.action.kind
    if kind in ("explore", "rest") and (card := banned_by(board, seat, "heal" if kind == "rest" else "progress")):
        return say("blocked by {card}", card=board.pack.name(card))
    return {"attack": say("no target"), "rest": say("nothing to heal")}.get(kind, say("successes do nothing"))


def _risks(outlook: Forecast) -> Iterator[Words]:
    yield say("you suffer ≈{mean}", mean=Number(outlook.wounds)) if outlook.wounds else say("no attack on you")
    if outlook.falls:
        yield say("{chance} to fall", chance=_percent(outlook.falls))
    if outlook.nemesis:
        yield say("{chance} nemesis", chance=_percent(outlook.nemesis))


def _percent(chance: float) -> Words:
    """Rounding never makes a thing look certain or impossible when it is not."""
    whole = round(chance * 100)
    shown = "<1" if chance > 0 and whole == 0 else ">99" if chance < 1 - 1e-9 and whole == 100 else str(whole)
    return say("{number}%", number=shown)
