"""The question and the options of a player who has priority."""

from app.kernel.decisions import Option
from app.kernel.words import Words, say, say_as

from ..board import Arena, Board
from ..state import Link
from ..text.cards import power_text
from ..text.names import hand_subject, name_of, resources_subject, subject_of
from .actions import Action, may_act_freely
from .links import aims_of, candidates
from .stats import Stats

PASS, KEEP_PASSING = "pass", "keep_passing"


def prompt_for(board: Board, seat: int) -> Words:
    table = board.table
    if may_act_freely(board, seat):
        return say("Your action phase. What do you do?")
    if table.chain:
        link = table.chain[-1]
        source = name_of(board.pack, link.source)
        if link.kind == "proposal" and link.targets[0]:
            defender = name_of(board.pack, link.targets[0])
            return say("{attacker} is about to attack {defender}. Do you respond?", attacker=source, defender=defender)
        return say("{card} is about to resolve. Do you respond?", card=source)
    if table.combat:
        if table.combat.step == "attack":
            return say("The attack has begun. Do you act before a protector can step in?")
        return say("Damage is about to be dealt. Do you act first?")
    return {
        "start": say("The start phase is about to end. Do you act first?"),
        "action": say("The opponent's action phase is about to end. Do you act first?"),
        "end": say("The turn is about to end. Do you act first?"),
    }[table.phase]


def passing_options(board: Arena, seat: int) -> list[Option]:
    if may_act_freely(board, seat):
        forgotten = board.secrets[seat].hand and not board.table.resource_placed
        return [Option(PASS, say_as("duel", "End turn"), say("No resource placed yet.") if forgotten else None)]
    until = say("You are asked again when the opponent does something, or in the next turn.")
    return [Option(PASS, say_as("duel", "Pass")), Option(KEEP_PASSING, say("Pass until something happens"), until)]


def action_option(board: Board, stats: dict[int, Stats], seat: int, action: Action) -> Option:
    name, subject = name_of(board.pack, action.source), subject_of(action.source.id)
    match action.verb:
        case "resource":
            return Option(action.id, say("Place a resource"), subject=resources_subject(seat))
        case "attack":
            return Option(action.id, say_as("duel", "Attack with {card}", card=name), subject=subject)
        case "strike":
            cost, attack = board.pack.weapons[action.source.card].strike_cost, stats[action.source.id].attack
            detail = say("Pay {cost}: +{n} attack in this combat.", cost=cost, n=attack)
            return Option(action.id, say("Strike with {card}", card=name), detail, subject)
        case "quest":
            return Option(action.id, say("Place {card} face up", card=name), subject=hand_subject(action.source.card))
        case "play":
            label = _with_sole_target(board, stats, action.link(seat), say_as("duel", "Play {card}", card=name))
            return Option(action.id, label, subject=hand_subject(action.source.card))
    card = board.pack.cards[action.source.card]
    special = {"quest": say("Complete {card}", card=name), "hero": say("Use the hero power")}
    label = special.get(card.kind, say_as("duel", "Use {card}", card=name))
    if len(card.powers) > 1:
        label = say("{use}, power {n}", use=label, n=action.power + 1)
    label = _with_sole_target(board, stats, action.link(seat), label)
    return Option(action.id, label, power_text(board.pack, card, card.powers[action.power]), subject)


def _with_sole_target(board: Board, stats: dict[int, Stats], link: Link, label: Words) -> Words:
    """Nobody is asked for the only target there is, so the label has to warn of it."""
    aims = aims_of(board.pack, link)
    found = candidates(board, stats, link.seat, aims[0]) if aims else []
    return say("{action} → {target}", action=label, target=name_of(board.pack, found[0])) if len(found) == 1 else label
