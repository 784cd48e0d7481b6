"""What can be wrong with a pack that has the right shape."""

from collections.abc import Iterator

from app.games.common.faults import Path, same_names, taken_ids, unknown_ids
from app.kernel.game import Fault
from app.kernel.words import Words, say

from . import vocabulary as v
from .cards import HEROES, Ability, Card, Equipment, Hero, Pack, Quest, meaning
from .lists import SMALLEST_DECK, DeckRules

_SECTIONS = ("heroes", "allies", "abilities", "weapons", "armour", "items", "quests")
_NO_CHARACTERS = {"equipment", "ability_in_play", "your_weapons"}


def pack_faults(pack: Pack) -> Iterator[Fault]:
    faults = list(_of_cards(pack))
    yield from faults
    yield from same_names(
        ((section, id, "name"), card.name) for section in _SECTIONS for id, card in getattr(pack, section).items()
    )
    yield from same_names((("decks", id, "name"), deck.name) for id, deck in pack.decks.items())
    if not pack.decks:
        yield Fault(("decks",), say("A pack needs at least one ready deck."))
    if not faults:  # Judging a deck relies on its cards.
        yield from _of_decks(pack)


def _of_cards(pack: Pack) -> Iterator[Fault]:
    yield from taken_ids(pack, _SECTIONS)
    for section in _SECTIONS:
        for id, card in getattr(pack, section).items():
            yield from _of_card(pack, card, (section, id))


def _of_card(pack: Pack, card: Card, path: Path) -> Iterator[Fault]:
    yield from unknown_ids([card.class_], pack.classes, (*path, "class"))
    yield from unknown_ids([card.faction], pack.factions, (*path, "faction"))
    if isinstance(card, Equipment):
        yield from unknown_ids([card.slot], pack.slots, (*path, "slot"))
    if isinstance(card, Quest) and (not card.powers or card.triggers or card.ongoing):
        yield Fault(path, say("A quest has its reward under “powers”, and no triggers or ongoing effects."))
    if isinstance(card, Ability):
        yield from _of_ability(pack, card, path)
    for index, aura in enumerate(card.ongoing):
        if cause := _wrong_group(card, aura.to, targeted=False):
            yield Fault((*path, "ongoing", index, "to"), cause)
        yield from _of_change(aura, (*path, "ongoing", index))
    for index, trigger in enumerate(card.triggers):
        if isinstance(card, Hero) and trigger.at in ("arrival", "destruction"):
            yield Fault((*path, "triggers", index, "at"), say("This moment never comes for a card of this kind."))
        yield from _of_effects(pack, card, trigger.effects, (*path, "triggers", index, "effects"))
    for index, power in enumerate(card.powers):
        yield from _of_power(card, power, (*path, "powers", index))
        yield from _of_effects(pack, card, power.effects, (*path, "powers", index, "effects"))


def _of_ability(pack: Pack, card: Ability, path: Path) -> Iterator[Fault]:
    if not card.effects and not card.stays:
        yield Fault(path, say("This ability does nothing."))
    if card.attach and card.attach.target in ("card_on_chain", "ability_in_play"):
        yield Fault((*path, "attach"), say("A card can be attached only to a hero, an ally or equipment."))
    if card.effects:
        yield from _of_effects(pack, card, card.effects, (*path, "effects"))


def _of_power(card: Card, power: v.Power, path: Path) -> Iterator[Fault]:
    if isinstance(card, Hero | Quest):
        if power.sacrifice:
            yield Fault((*path, "sacrifice"), say("A hero or a quest is turned over, and cannot be destroyed to pay."))
    elif not (power.cost or power.exhaust or power.sacrifice):
        yield Fault(path, say("A power has to cost something, or it could be used without end."))


def _of_effects(pack: Pack, card: Card, effects: tuple[v.Effect, ...], path: Path) -> Iterator[Fault]:
    if not effects:
        yield Fault(path, say("At least one effect is needed here."))
    latest: str | None = None
    for index, effect in enumerate(effects):
        if isinstance(effect, v.Boost):
            yield from _of_change(effect.by, (*path, index, "by"))
        if isinstance(effect, v.Summon):
            tokens = {id: ally for id, ally in pack.allies.items() if ally.token}
            yield from unknown_ids([effect.token], tokens, (*path, index, "token"))
        elif isinstance(effect, v.Aimed):
            if isinstance(effect.to, v.Target):
                latest = effect.to.target
            elif cause := _wrong_group(card, effect.to, targeted=latest is not None):
                yield Fault((*path, index, "to"), cause)
                continue
            if not _works_on(effect, latest if latest and effect.to == "same" else meaning(card, effect.to)):
                yield Fault((*path, index, "to"), say("This effect cannot work on that."))


def _of_change(change: v.Change, path: Path) -> Iterator[Fault]:
    if not (change.attack or change.health or change.keywords or change.cannot):
        yield Fault(path, say("This changes nothing. Give it “attack”, “health”, “keywords” or “cannot”."))


def _wrong_group(card: Card, group: v.Group, *, targeted: bool) -> Words | None:
    if group == "same" and not targeted:
        return say("“same” needs a target in an earlier line.")
    if group == "host" and not (isinstance(card, Ability) and card.attach):
        return say("Only a card with “attach” has a host.")
    if group == "self" and (isinstance(card, Quest) or (isinstance(card, Ability) and not card.stays)):
        return say("“self” needs a card that stays in play.")
    return None


def _works_on(effect: v.Aimed, whom: str) -> bool:
    if isinstance(effect, v.Cancel) or whom == "card_on_chain":
        return isinstance(effect, v.Cancel) and whom == "card_on_chain"
    if isinstance(effect, v.Destroy | v.SendBack):
        return whom not in HEROES
    return whom not in _NO_CHARACTERS if isinstance(effect, v.Damage | v.Heal) else True


def _of_decks(pack: Pack) -> Iterator[Fault]:
    rules = DeckRules(pack)
    for id, deck in pack.decks.items():
        unknown = list(unknown_ids([deck.hero], pack.heroes, ("decks", id, "hero")))
        for format in SMALLEST_DECK:
            for card in getattr(deck, format):
                unknown += unknown_ids([card], rules.listables, ("decks", id, format, card))
        yield from unknown
        for format in () if unknown else SMALLEST_DECK:
            for flaw in rules.judge(deck.listed(format), format, {}).flaws:
                blamed = [card for card in flaw.cards if card in getattr(deck, format)]
                yield Fault(("decks", id, format, *blamed[:1]), flaw.reason)
