"""Whether a player who gets priority is asked, and in what words."""

from app.kernel.decisions import Option
from app.kernel.words import Words, say, say_as

from ..board import Arena, Board
from ..content.vocabulary import Aimed, Summon
from ..state import Link
from ..steps import Move
from ..text.cards import power_text
from ..text.names import hand_subject, name_of, resources_subject, subject_of
from .actions import Action, hand_actions, may_act_freely, open_actions
from .fighters import weapons_to_strike_with
from .links import aims_of, candidates, effects_of
from .stats import Stats
from .stops import AUTO_PASS, stops_at

PASS, KEEP_PASSING = "pass", "keep_passing"


def is_asked(move: Move, stats: dict[int, Stats], seat: int) -> bool:
    board, secrets = move.board, move.board.secrets[seat]
    news, secrets.opponent_acted = secrets.opponent_acted, False
    if may_act_freely(board, seat):
        # Ending the turn unasked would tell on the hand, and the next draw would bar undoing the last move.
        return True
    if seat != move.mover and _might_respond(board, seat):
        # What follows tells the mover of this hand. The bar ignores the seat's settings, or it would call a bluff.
        move.revealing = True
    after_own_link = bool(board.table.chain) and board.table.chain[-1].seat == seat
    if weapons_to_strike_with(board, seat) and not after_own_link:
        return True
    stops = [stop for stop in stops_at(board.table, seat, news) if move.prefers(seat, stop)]
    if secrets.keeps_passing or not stops:
        return False
    # Whoever has set a stop of their own means it, if only to draw a card there.
    return _has_a_say(move, stats, seat, picky=all(stop.default == "on" for stop in stops))


def _has_a_say(move: Move, stats: dict[int, Stats], seat: int, *, picky: bool) -> bool:
    board, passes_unasked = move.board, move.prefers(seat, AUTO_PASS)

    def counts(action: Action) -> bool:
        return not (picky and passes_unasked) or action.verb == "strike" or _is_a_response(board, action.link(seat))

    if any(map(counts, open_actions(board, stats, seat, holds_cards=bool(board.secrets[seat].hand)))):
        return True
    if not passes_unasked:
        return _might_respond(board, seat)
    return any(map(counts, hand_actions(board, stats, seat, board.secrets[seat].hand)))


def _is_a_response(board: Board, link: Link) -> bool:
    """Whether it changes anything on the table or the chain, rather than only in hands and decks."""
    effects = effects_of(board.pack, link)
    return not effects or any(isinstance(effect, Aimed | Summon) for effect in effects)


def _might_respond(board: Arena, seat: int) -> bool:
    """With a card from the hand, as far as the opponent can tell."""
    cheapest = board.pack.cheapest_instant
    return bool(board.secrets[seat].hand) and cheapest is not None and cheapest <= len(board.ready_resources(seat))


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
        return [Option(PASS, say_as("duel", "End turn"), say("You have not placed a resource.") if forgotten else None)]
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
    label = say("Complete {card}", card=name) if card.kind == "quest" else say_as("duel", "Use {card}", card=name)
    if len(card.powers) > 1:
        label = say("{use}, power {n}", use=label, n=action.power + 1)
    label = _with_sole_target(board, stats, action.link(seat), label)
    return Option(action.id, label, power_text(board.pack, card, card.powers[action.power]), subject)


def _with_sole_target(board: Board, stats: dict[int, Stats], link: Link, label: Words) -> Words:
    """Nobody is asked for the only target there is, so the label has to warn of it."""
    aims = aims_of(board.pack, link)
    found = candidates(board, stats, link.seat, aims[0]) if aims else []
    return say("{action} → {target}", action=label, target=name_of(board.pack, found[0])) if len(found) == 1 else label
