"""What an attack or a targeted effect would do, if nobody responds."""

from collections.abc import Iterator, Mapping

from app.kernel.decisions import Decision
from app.kernel.words import Sentence, Words, join, say, say_as

from .board import Board
from .content.cards import Pack
from .content.vocabulary import Damage, Target
from .rules.announcing import ChooseTarget
from .rules.combat import ChooseDefender, ChooseProtector
from .rules.fighters import armed, attackers, blows, defenders, protectors
from .rules.links import effects_of, slot_of
from .rules.priority import Priority
from .rules.stats import Stats
from .state import Link, Piece
from .steps import NONE
from .view import View


def foresee(pack: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
    board, stats = Board(pack, view.table), view.stats
    pieces, combat, question = board.table.pieces, board.table.combat, decision.question
    if isinstance(question, ChooseDefender):
        attacker = pieces[question.proposal.source.id]
        return {one.id: _attack(board, stats, attacker, pieces[int(one.id)]) for one in decision.options}
    if isinstance(question, ChooseProtector) and combat:
        choices = {one.id: pieces[combat.defender if one.id == NONE else int(one.id)] for one in decision.options}
        return {id: _fight(board, stats, pieces[combat.attacker], piece) for id, piece in choices.items()}
    if isinstance(question, ChooseTarget):
        targets = (pieces[int(one.id)] for one in decision.options if int(one.id) in pieces)
        return {str(piece.id): _as_target(board, stats, question.link, piece) for piece in targets}
    if isinstance(question, Priority):
        return _at_priority(board, stats, decision)
    return {}


def _as_target(board: Board, stats: dict[int, Stats], link: Link, piece: Piece) -> Words:
    """Whose it is, since most effects can be turned on one's own side, and what the damage would leave of it."""
    whose = say_as("duel target", "Your own") if piece.seat == link.seat else say_as("duel target", "The opponent's")
    amount = sum(
        board.amount(effect.amount, link.seat)
        for line, effect in enumerate(effects_of(board.pack, link))
        if isinstance(effect, Damage)
        and (isinstance(effect.to, Target) or effect.to == "same")
        and slot_of(board.pack, link, line) == len(link.targets)
    )
    if not amount:
        return whose
    if held := min(amount, board.defence(piece)):
        fate = say("armour can prevent {n}", n=held)
    elif (left := stats[piece.id].health - piece.damage - amount) > 0:
        fate = say("{n} health left", n=left)
    else:
        fate = say_as("duel target", "would be destroyed")
    return join((whose, fate), " · ")


def _at_priority(board: Board, stats: dict[int, Stats], decision: Decision) -> dict[str, Words]:
    foreseen: dict[str, Words] = {}
    targets, offered = defenders(board, stats, 1 - decision.seat), {option.id for option in decision.options}
    for attacker in attackers(board, stats, decision.seat):
        if (id := f"attack:{attacker.id}") not in offered:
            continue
        if len(targets) == 1:  # Nobody is asked for the only defender, so this is the last chance to say.
            foreseen[id] = _attack(board, stats, attacker, targets[0])
        elif attack := armed(board, stats, attacker).attack:
            foreseen[id] = say("Deals up to {n} damage.", n=attack)
        else:
            foreseen[id] = say("It has no attack, so it would deal no damage.")
    return foreseen


def _attack(board: Board, stats: dict[int, Stats], attacker: Piece, defender: Piece) -> Words:
    fight = _fight(board, stats, attacker, defender)
    if guards := protectors(board, stats, attacker, defender.id):
        return join((fight, say("{cards} may protect.", cards=join((board.name(one.id) for one in guards), "or"))), " ")
    return fight


def _fight(board: Board, stats: dict[int, Stats], attacker: Piece, defender: Piece) -> Words:
    dealt, taken = blows(armed(board, stats, attacker), armed(board, stats, defender))
    clauses = [*_blow(board, stats, defender, dealt, attacker), *_blow(board, stats, attacker, taken, defender)]
    return Sentence(join(clauses, ", ")) if clauses else say("Nobody would take damage.")


def _blow(board: Board, stats: dict[int, Stats], piece: Piece, amount: int, by: Piece) -> Iterator[Words]:
    if not amount:
        return
    name = board.name(piece.id)
    if held := min(amount, board.defence(piece)):
        clause = say("{card} takes {n} damage (armour can prevent {held})", card=name, n=amount, held=held)
    elif (left := stats[piece.id].health - piece.damage - amount) > 0:
        clause = say("{card} takes {n} damage ({left} left)", card=name, n=amount, left=left)
    else:
        clause = say("{card} takes {n} damage and is destroyed", card=name, n=amount)
    yield clause if amount == stats[by.id].attack else say("{clause} if the hero strikes", clause=clause)
