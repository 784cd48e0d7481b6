"""The rules text of whole cards, line by line."""

from app.kernel.words import Sentence, Words, say

from ..cards import ActionCard, Card, EnemyCard, ExplorationCard, GearCard, Goal, LocationCard, QuestCard
from ..effects import Trigger
from ..names import ACTIONS
from ..vocabulary import Moment, Passive, Per
from .amounts import Reader
from .effects import sentences
from .passives import passive_text

MOMENTS: dict[Moment, Words] = {
    "round_start": say("Each round"),
    "location_phase": say("Location phase"),
    "arrive": say("On arrival"),
    "explored": say("Once explored"),
    "hero_falls": say("When a hero falls"),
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
                lines.insert(0, say("First: {effects}", effects=sentences(reader, card.before)))
            if card.after:
                lines.append(say("Then: {effects}", effects=sentences(reader, card.after)))
        case ExplorationCard():
            lines.append(sentences(reader, card.effects))
        case GearCard() if card.use:
            lines.append(say("Use once: {effects}", effects=sentences(reader, card.use)))
        case EnemyCard():
            lines += _growth(reader, card)
    return lines + [_trigger_text(reader, trigger) for trigger in card.triggers]


def victory_text(reader: Reader, goal: Goal) -> Words:
    if goal.at_once:
        return say("You win as soon as {condition}.", condition=reader.checks(goal.when))
    return say("You win at the end of a round if {condition}.", condition=reader.checks(goal.when))


def defeat_text(reader: Reader, goal: Goal) -> Words:
    if goal.at_once:
        return say("You lose as soon as {condition}.", condition=reader.checks(goal.when))
    return say("You lose at the end of a round if {condition}.", condition=reader.checks(goal.when))


def _scope(card: Card, passive: Passive) -> Words | None:
    if isinstance(card, ActionCard) or passive.cannot == ("travel",):
        return None
    if isinstance(card, LocationCard | QuestCard) or passive.everybody:
        return say("All heroes")
    if isinstance(card, EnemyCard):
        return say("While you face it")
    return None if passive.action else say("Always")


def _growth(reader: Reader, card: EnemyCard) -> list[Words]:
    """What is not a fixed number in a corner."""
    growth = []
    if isinstance(card.fury, Per):
        growth.append(reader.scaled(say("+{n} attack", n=card.fury.times), card.fury))
    if isinstance(card.resilience, Per):
        growth.append(reader.scaled(say("+{n} resilience", n=card.resilience.times), card.resilience))
    return [Sentence(clause) for clause in growth]


def _trigger_text(reader: Reader, trigger: Trigger) -> Words:
    moment = MOMENTS[trigger.at]
    if trigger.action is not None:
        action = ACTIONS[trigger.action]
        after = trigger.at == "after_action"
        moment = (
            say("After {action}", action=action) if after else say("{moment} ({action})", moment=moment, action=action)
        )
    if trigger.when:
        moment = say("{moment}, if {condition}", moment=moment, condition=reader.checks(trigger.when))
    return say("{moment}: {effects}", moment=moment, effects=sentences(reader, trigger.effects))
