"""The rules text of whole cards, line by line."""

from app.kernel.words import Sentence, Words, say

from ..content.cards import ActionCard, Card, EnemyCard, ExplorationCard, GearCard, Goal, LocationCard, QuestCard
from ..content.effects import Trigger
from ..content.vocabulary import AtLeast, Moment, Passive, Per
from .amounts import Reader
from .effects import by_hand, is_own_boost, sentences
from .names import ACTIONS
from .passives import passive_text

MOMENTS: dict[Moment, Words] = {
    "round_start": say("Each round"),
    "location_phase": say("Location phase"),
    "arrive": say("On arrival"),
    "explored": say("Once explored"),
    "hero_falls": say("When a hero falls"),
    "rolled": say("Right after your roll"),
    "after_action": say("After your action"),
    "kill": say("When you defeat an enemy"),
    "nemesis_symbol": say("Nemesis symbol"),
    "appears": say("When it appears"),
    "engages": say("When it engages you"),
    "attacks": say("When it attacks"),
    "wounded": say("When your attack wounds it"),
    "defeated": say("When defeated"),
}


def card_text(reader: Reader, card: Card) -> list[Words]:
    """All but the numbers in its corners, an enemy's traits and its bar."""
    lines = [passive_text(reader, passive, _scope(card, passive)) for passive in card.passives]
    match card:
        case ActionCard():
            if card.before:
                first = sentences(reader, card.before, before_roll=True)
                lines.insert(
                    0, first if all(map(is_own_boost, card.before)) else say("First: {effects}", effects=first)
                )
            if card.after:
                lines.append(say("Then: {effects}", effects=sentences(reader, card.after)))
        case ExplorationCard() if card.effects or not card.by_hand:
            lines.append(sentences(reader, card.effects))
        case GearCard() if card.use:
            lines.append(say("Use once: {effects}", effects=sentences(reader, card.use)))
        case EnemyCard():
            lines += _growth(reader, card)
    lines += [_trigger_text(reader, card, trigger) for trigger in card.triggers]
    return lines + [by_hand(card.by_hand)] * bool(card.by_hand)


def sheet_text(reader: Reader, quest: QuestCard) -> list[Words]:
    """How it is won, how it is lost, and its own rules."""
    defeats = (defeat_text(reader, goal) for goal in quest.defeat)
    return [victory_text(reader, quest.victory), *defeats, *card_text(reader, quest)]


def victory_text(reader: Reader, goal: Goal) -> Words:
    if goal.by_hand:
        return _declared(reader, say("Victory, by hand"), goal)
    match goal.when:
        case [AtLeast(n=last, of="round")] if not goal.at_once:
            return say("You win at the end of round {x}.", x=reader.number(last)[1])
    if goal.at_once:
        return say("You win as soon as {condition}.", condition=reader.checks(goal.when))
    return say("You win at the end of a round if {condition}.", condition=reader.checks(goal.when))


def defeat_text(reader: Reader, goal: Goal) -> Words:
    if goal.by_hand:
        return _declared(reader, say("Defeat, by hand"), goal)
    if goal.at_once:
        return say("You lose as soon as {condition}.", condition=reader.checks(goal.when))
    return say("You lose at the end of a round if {condition}.", condition=reader.checks(goal.when))


def _declared(reader: Reader, outcome: Words, goal: Goal) -> Words:
    if goal.when:
        outcome = say("{moment}, if {condition}", moment=outcome, condition=reader.checks(goal.when))
    return say("{moment}: {effects}", moment=outcome, effects=goal.by_hand)


def _scope(card: Card, passive: Passive) -> Words | None:
    if isinstance(card, ActionCard) or passive.cannot == ("travel",):
        return None
    if isinstance(card, LocationCard | QuestCard) or passive.everybody:
        return say("All heroes")
    return say("While you face it") if isinstance(card, EnemyCard) else None


def _growth(reader: Reader, card: EnemyCard) -> list[Words]:
    """What is not a fixed number in a corner."""
    growth = []
    if isinstance(card.attack_bonus, Per):
        growth.append(reader.scaled(say("+{n} attack", n=card.attack_bonus.times), card.attack_bonus))
    if isinstance(card.resilience, Per):
        growth.append(reader.scaled(say("+{n} resilience", n=card.resilience.times), card.resilience))
    return [Sentence(clause) for clause in growth]


def _trigger_text(reader: Reader, card: Card, trigger: Trigger) -> Words:
    moment = MOMENTS[trigger.at]
    if trigger.at == "explored" and not isinstance(card, LocationCard):
        own = isinstance(card, ActionCard)
        moment = say("If this completes the location") if own else say("Whenever a location is explored")
    if trigger.action is not None:
        action = ACTIONS[trigger.action]
        after = trigger.at == "after_action"
        moment = (
            say("After {action}", action=action) if after else say("{moment} ({action})", moment=moment, action=action)
        )
    if trigger.when:
        moment = say("{moment}, if {condition}", moment=moment, condition=reader.checks(trigger.when))
    return say("{moment}: {effects}", moment=moment, effects=sentences(reader, trigger.effects))
