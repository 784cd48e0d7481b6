"""A card's rules text, made from the data that the rules run."""

from dataclasses import dataclass

from app.kernel.words import Sentence, Words, join, say, say_as, say_n

from ..content import vocabulary as v
from ..content.cards import Ability, Card, Hero, Kind, Pack, Quest
from ..rules.links import attaches_to, effects_of
from ..state import Link
from .names import name_of
from .nouns import direct, for_each, indirect, need_text


@dataclass(frozen=True)
class Term:
    name: Words
    help: Words


KINDS: dict[Kind, Words] = {
    "hero": say_as("duel", "Hero"),
    "ally": say_as("duel", "Ally"),
    "ability": say_as("duel", "Ability"),
    "weapon": say_as("duel", "Weapon"),
    "armour": say_as("duel", "Armour"),
    "item": say_as("duel", "Item"),
    "quest": say_as("duel", "Quest"),
}

KEYWORDS: dict[v.Keyword, Term] = {
    "protector": Term(say_as("duel", "Protector"), say("It may exhaust to defend in place of whoever is attacked.")),
    "eager": Term(say_as("duel", "Eager"), say("It can attack in the turn in which it arrives.")),
    "submerged": Term(say_as("duel", "Submerged"), say("It cannot be chosen as the defender.")),
    "slippery": Term(say_as("duel", "Slippery"), say("No protector can step in when it attacks.")),
    "outranging": Term(say_as("duel", "Outranging"), say("It takes no damage back when it attacks.")),
    "warded": Term(say_as("duel", "Warded"), say("It cannot be targeted, not even by its own side.")),
}

BANS: dict[v.Ban, Words] = {
    "attack": say_as("duel", "“Cannot attack”"),
    "protect": say_as("duel", "“Cannot protect”"),
    "ready": say_as("duel", "“Cannot be readied”"),
    "heal": say_as("duel", "“Cannot be healed”"),
}


def card_text(pack: Pack, id: str) -> list[Words]:
    """One paragraph for each thing that it does. Numbers, keywords, "instant" and "unique" are left to its face."""
    card = pack.cards[id]
    paragraphs: list[Words] = []
    if isinstance(card, Ability) and card.attach:
        paragraphs.append(_attach_text(card.attach))
    if isinstance(card, Ability) and card.effects:
        paragraphs.append(effects_text(pack, card.effects))
    paragraphs += (_aura_text(aura) for aura in card.ongoing)
    paragraphs += (_headed(_moment_text(card, one.at), effects_text(pack, one.effects)) for one in card.triggers)
    paragraphs += (power_text(pack, card, power) for power in card.powers)
    return paragraphs


def link_text(pack: Pack, link: Link) -> Words:
    """What it will do when it resolves."""
    name = name_of(pack, link.source)
    if link.kind == "proposal":
        defender = join(name_of(pack, target) for target in link.targets if target)
        return say_as("duel", "{attacker} attacks {defender}.", attacker=name, defender=defender)
    if attaches_to(pack, link):
        return join(card_text(pack, link.source.card), " ")
    effects = effects_of(pack, link)
    return effects_text(pack, effects) if effects else say("{card} enters play.", card=name)


def effects_text(pack: Pack, effects: tuple[v.Effect, ...]) -> Words:
    return join((Sentence(_clause(pack, effect)) for effect in effects), " ")


def power_text(pack: Pack, card: Card, power: v.Power) -> Words:
    costs: list[Words] = [say("pay {n}", n=power.cost)] if power.cost else []
    if power.exhaust:
        costs.append(say("exhaust this card"))
    if power.sacrifice:
        costs.append(say("destroy this card"))
    if isinstance(card, Quest):
        costs.append(say("complete this quest"))
    head: Words = join(costs)
    if isinstance(card, Hero):
        head = say("once a duel, {costs}", costs=head) if costs else say("once a duel")
    if power.needs:
        head = say("with {need}, {costs}", need=need_text(power.needs), costs=head)
    return _headed(head, effects_text(pack, power.effects))


def change_text(change: v.Change) -> Words:
    parts: list[Words] = []
    if change.attack:
        parts.append(say_as("duel", "{n} attack", n=_signed(change.attack)))
    if change.health:
        parts.append(say_as("duel", "{n} health", n=_signed(change.health)))
    return join([*parts, *(KEYWORDS[one].name for one in change.keywords), *(BANS[one] for one in change.cannot)])


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _headed(head: Words, text: Words) -> Words:
    return join((Sentence(head, ":"), text), " ")


def _attach_text(target: v.Target) -> Words:
    return say("Attach this card to {whom}.", whom=direct(target))


def _aura_text(aura: v.Aura) -> Words:
    if aura.to == "self":
        return say("This card has {change}.", change=change_text(aura))
    return say("Gives {whom} {change}.", whom=indirect(aura.to), change=change_text(aura))


def _moment_text(card: Card, moment: v.Moment) -> Words:
    if moment == "attack" and card.kind != "ally":
        attached = isinstance(card, Ability) and card.attach
        return say("when its host attacks") if attached else say("when your hero attacks")
    return _MOMENTS[moment]


_MOMENTS: dict[v.Moment, Words] = {
    "arrival": say("when this card enters play"),
    "destruction": say("when this card is destroyed"),
    "attack": say("when this ally attacks"),
    "turn_start": say("at the start of your turn"),
    "turn_end": say("at the end of your turn"),
    "ally_arrival": say("when another ally of yours enters play"),
    "ally_destruction": say("when another ally of yours is destroyed"),
    "ability_played": say("when you play an ability"),
    "hero_healed": say("when your hero is healed"),
}


def _clause(pack: Pack, effect: v.Effect) -> Words:
    match effect:
        case v.Draw(cards):
            return say_n("draw a card", "draw {n} cards", cards)
        case v.OpponentDiscards(cards):
            return say_n("the opponent discards a card", "the opponent discards {n} cards", cards)
        case v.Summon(token, copies):
            ally = pack.allies[token]
            stats = join((f"{ally.attack}/{ally.health}", *(KEYWORDS[one].name for one in ally.keywords)), ", ")
            return say("put {n} × {token} ({stats}) into play", n=copies, token=ally.name, stats=stats)
        case v.RecoverAlly():
            return say("take an ally from your discard pile into your hand")
        case v.GainResource():
            return say("make the top card of your deck an exhausted resource")
    return _aimed_clause(effect)


def _aimed_clause(effect: v.Aimed) -> Words:
    match effect:
        case v.Damage(to, amount):
            n = amount if isinstance(amount, int) else 1
            return for_each(say_as("duel", "deal {n} damage to {whom}", n=n, whom=indirect(to)), amount)
        case v.Heal(to, amount):
            n = amount if isinstance(amount, int) else 1
            return for_each(say_as("duel", "heal {n} damage from {whom}", n=n, whom=direct(to)), amount)
        case v.Boost(to, by):
            return say("give {whom} {change} this turn", whom=indirect(to), change=change_text(by))
    whom = direct(effect.to)
    clauses: dict[type[v.Aimed], Words] = {
        v.Destroy: say_as("duel", "destroy {whom}", whom=whom),
        v.Exhaust: say_as("duel", "exhaust {whom}", whom=whom),
        v.Ready: say_as("duel", "ready {whom}", whom=whom),
        v.SendBack: say_as("duel", "send {whom} back to hand", whom=whom),
        v.Cancel: say_as("duel", "cancel {whom}", whom=whom),
    }
    return clauses[type(effect)]
