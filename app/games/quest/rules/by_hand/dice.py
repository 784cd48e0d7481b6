"""Rolling dice for a card, and changing an action's roll before it counts."""

from functools import partial

from app.kernel.decisions import Option
from app.kernel.words import join, say, say_n

from ...content.cards import BlackFace, WhiteFace
from ...events.base import by
from ...events.by_hand import RollChanged, RolledByHand
from ...state import Action
from ...steps import Move, Source
from ...text.names import BLACK_FACES, WHITE_FACES
from ...text.passives import roll_changes
from ..dice import defence_in, roll_black, roll_white, successes_in
from .entries import Entries, Entry, Hand, Menu
from .heroes import STEPS


def dice_entries(hand: Hand, menu: Menu) -> Entries:
    action, source = hand.board.table.action, hand.source
    if action and action.unsettled:
        yield from _of_roll(action, source)
    for n in STEPS:
        option = Option(f"white:{n}", say_n("Roll {n} white die", "Roll {n} white dice", n))
        yield Entry(option, partial(_throw, white=n, black=0, source=source))
    yield Entry(Option("black:1", say("Roll a black die")), partial(_throw, white=0, black=1, source=source))


def _of_roll(action: Action, source: Source) -> Entries:
    for successes, defence in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        if action.successes + successes >= 0 and action.defence + defence >= 0:
            option = Option(f"add:{successes}:{defence}", join(roll_changes(0, successes, defence)))
            yield Entry(option, partial(_add, successes=successes, defence=defence, source=source))
    # A critical has been rolled again already.
    for white in dict.fromkeys(face for face in action.white if face != "critical"):
        option = Option(f"reroll:white:{white}", say("Reroll white: {face}", face=WHITE_FACES[white].name))
        yield Entry(option, partial(_reroll_white, face=white, source=source))
    for black in dict.fromkeys(action.black):
        name = BLACK_FACES[black].name
        option = Option(f"reroll:black:{black}", say("Reroll black: {face}", face=name))
        yield Entry(option, partial(_replace_black, face=black, dice=1, source=source))
        if black != "blank":
            option = Option(f"cancel:{black}", say("Cancel: {face}", face=name))
            yield Entry(option, partial(_replace_black, face=black, dice=0, source=source))


def _throw(move: Move, white: int, black: int, source: Source) -> None:
    move.tell(RolledByHand(tuple(roll_white(move, white)), tuple(roll_black(move, black)), **by(source)))


def _add(move: Move, successes: int, defence: int, source: Source) -> None:
    action = move.board.action
    action.successes, action.defence = max(0, action.successes + successes), max(0, action.defence + defence)
    move.tell(RollChanged(tuple(action.white), tuple(action.black), action.successes, action.defence, **by(source)))


def _reroll_white(move: Move, face: WhiteFace, source: Source) -> None:
    faces, new = move.board.action.white, roll_white(move, 1)
    faces.remove(face)
    faces += new
    _add(move, successes_in(new) - successes_in([face]), defence_in(new) - defence_in([face]), source)


def _replace_black(move: Move, face: BlackFace, dice: int, source: Source) -> None:
    faces = move.board.action.black
    faces.remove(face)
    faces += roll_black(move, dice)
    _add(move, 0, 0, source)
