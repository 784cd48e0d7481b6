"""What a link would bring, and at which targets."""

from msgspec.structs import replace

from ..content import vocabulary as v
from ..content.cards import Ability, Ally, Equipment, Playable
from ..rules.fighters import can_attack, defenders
from ..rules.links import aims_of, attaches_to, candidates, effects_of, subjects_of
from ..rules.stats import changed
from ..state import SEATS, Link, Piece
from .fighting import best_attack, fight_gain, pending_fight
from .outlook import CARD, WIN, Outlook, ally_worth, card_worth, life_worth


def best_aimed(outlook: Outlook, link: Link) -> tuple[float, Link]:
    """Fills in the missing targets one by one, each the best given those before it."""
    aims = aims_of(outlook.pack, link)
    for aim in aims[len(link.targets) :]:
        chosen, unchosen = link.targets, (None,) * (len(aims) - len(link.targets) - 1)
        targets = candidates(outlook.board, outlook.stats, link.seat, aim)
        tried = [replace(link, targets=(*chosen, target, *unchosen)) for target in targets]
        best = max(tried, key=lambda one: link_gain(outlook, one), default=None)
        link = replace(link, targets=(*chosen, best.targets[len(chosen)] if best else None))
    return link_gain(outlook, link), link


def link_gain(outlook: Outlook, link: Link) -> float:
    """For one of the bot's own links, with as many targets as it takes."""
    pieces, gain = outlook.table.pieces, 0.0
    if attaches_to(outlook.pack, link):
        link = replace(link, host=link.targets[0].id if link.targets[0] else None)
    dealt: dict[int, int] = {}
    for line, effect in enumerate(effects_of(outlook.pack, link)):
        if not isinstance(effect, v.Aimed):
            gain += _plain_gain(outlook, effect)
            continue
        for id in subjects_of(outlook.board, link, line):
            if isinstance(effect, v.Cancel):
                gain += _cancelling_gain(outlook, id)
            elif isinstance(effect, v.Damage):
                dealt[id] = dealt.get(id, 0) + outlook.board.amount(effect.amount, link.seat)
            elif id in pieces:
                gain += _aimed_gain(outlook, effect, pieces[id])
    gain += sum(_damage_gain(outlook, pieces[id], amount) for id, amount in dealt.items())
    return gain + (_arrival_gain(outlook, link) if link.kind == "card" else 0)


def _plain_gain(outlook: Outlook, effect: v.Effect) -> float:
    board, seat = outlook.board, outlook.seat
    match effect:
        case v.Draw(cards):
            deck = outlook.view.deck_sizes[seat]
            return -WIN if cards > deck else -CARD if deck < 5 else cards * (CARD if len(outlook.hand) < 7 else 0.6)
        case v.OpponentDiscards(cards):
            return 0.8 * CARD * min(cards, outlook.view.hand_sizes[1 - seat])
        case v.Summon(token, copies):
            return copies * card_worth(outlook.pack.cards[token])
        case v.RecoverAlly():
            return 1.2 * CARD if board.count("discarded_allies", seat) else 0
    return 1.5 if len(outlook.table.sides[seat].resources) < 7 and outlook.view.deck_sizes[seat] > 5 else 0


def _cancelling_gain(outlook: Outlook, id: int) -> float:
    link = next(link for link in outlook.table.chain if link.id == id)
    answered = any(target and target.id == id for other in outlook.table.chain for target in other.targets)
    return -CARD if link.seat == outlook.seat or answered else 1.5 + outlook.pack.costs[link.source.card]


def _damage_gain(outlook: Outlook, piece: Piece, amount: int) -> float:
    if outlook.doomed(piece):
        return 0
    gain = -outlook.sign(piece) * outlook.hurt(piece, amount)
    return gain + (_escape_gain(outlook, piece) if amount >= outlook.health_left(piece) else 0)


def _escape_gain(outlook: Outlook, piece: Piece) -> float:
    """What it brings if the pending combat comes to nothing because of this piece."""
    fight = pending_fight(outlook)
    if fight is None or piece not in fight:
        return 0
    return -outlook.sign(fight[0]) * fight_gain(outlook, *fight)


def _aimed_gain(outlook: Outlook, effect: v.Aimed, piece: Piece) -> float:
    sign, doomed = outlook.sign(piece), outlook.doomed(piece)
    match effect:
        case v.Heal(amount=amount):
            return sign * _healing(outlook, piece, min(piece.damage, outlook.board.amount(amount, outlook.seat)))
        case v.Destroy() if not doomed:
            return -sign * outlook.worth(piece) + _escape_gain(outlook, piece)
        case v.SendBack():
            kept = 0 if outlook.pack.is_token(piece.card) else CARD + 0.2 * outlook.pack.costs[piece.card]
            return sign * (kept - (0 if doomed else outlook.worth(piece))) + _escape_gain(outlook, piece)
        case v.Exhaust() if not piece.exhausted:
            fight = pending_fight(outlook)
            return _escape_gain(outlook, piece) if fight and piece is fight[0] else -0.2 * sign
        case v.Ready() if piece.exhausted:
            return sign * 0.5 * outlook.stats[piece.id].attack
        case v.Boost(by=by) if sign > 0:
            return _boosting_gain(outlook, piece, by)
    return 0


def _healing(outlook: Outlook, piece: Piece, healed: int) -> float:
    left = outlook.health_left(piece)
    if piece.id in SEATS:
        left = max(1, left - outlook.incoming(piece))
        return life_worth(left + healed) - life_worth(left)
    return _saving(outlook, piece, healed) or 0.4 * healed


def _saving(outlook: Outlook, piece: Piece, more_health: int) -> float:
    saved = outlook.doomed(piece) and outlook.incoming(piece) < outlook.health_left(piece) + more_health
    return outlook.worth(piece) if saved else 0


def _boosting_gain(outlook: Outlook, piece: Piece, by: v.Change) -> float:
    board, fight = outlook.board, pending_fight(outlook)
    if saved := _saving(outlook, piece, by.health):
        return saved
    if fight and piece in fight:
        return outlook.sign(fight[0]) * (fight_gain(outlook, *fight, piece, by) - fight_gain(outlook, *fight))
    attacks = board.calm and outlook.table.active == piece.seat and can_attack(piece, outlook.stats[piece.id])
    if attacks and defenders(board, outlook.stats, 1 - piece.seat):
        return max(0, best_attack(outlook, piece, by)[0] - max(0, best_attack(outlook, piece)[0]))
    return 0


def _arrival_gain(outlook: Outlook, link: Link) -> float:
    """What a card is worth by staying in play."""
    board, card = outlook.board, outlook.pack.cards[link.source.card]
    if isinstance(card, Ability) and card.attach:
        return _attaching_gain(outlook, card, outlook.table.pieces[link.host]) if link.host is not None else 0
    if isinstance(card, Ability) and not card.stays:
        return 0
    own = board.pieces(link.seat)
    rivals = [one for one in own if isinstance(card, Playable) and card.unique and one.card == link.source.card]
    if isinstance(card, Equipment):
        sharing = [one for one in own if isinstance(other := board.card(one), Equipment) and other.slot == card.slot]
        rivals += sharing if len(sharing) >= outlook.pack.slots[card.slot].holds else []
    gain = card_worth(card) - min(map(outlook.worth, rivals), default=0)
    for index, trigger in enumerate(card.triggers):
        if trigger.at == "arrival":
            gain += best_aimed(outlook, Link(link.id, link.seat, "trigger", link.source, index))[0]
    return gain


def _attaching_gain(outlook: Outlook, card: Ability, host: Piece) -> float:
    if not isinstance(outlook.board.card(host), Ally):
        return card_worth(card) * outlook.sign(host)
    stats = changed(outlook.stats[host.id], [aura for aura in card.ongoing if aura.to == "host"])
    return outlook.sign(host) * (ally_worth(outlook.board.card(host), stats, host.damage) - outlook.worth(host))
