"""A card's text, made from what it does, so that the two cannot differ."""

from app.kernel.words import Sentence, Words, say, say_as, say_n

from ..content.cards import BattleCard, Card, Pack, QuestCard, StrengthCard, UpgradeCard
from ..content.vocabulary import Bonus, Condition, Effect, Measure, Moment, Power
from ..state import QUEST_DEAD

_UPGRADE_KINDS: dict[str, Words] = {
    "warrior": say("Warrior upgrade"),
    "leader": say("Leader upgrade"),
    "ship": say("Ship upgrade"),
    "monster": say_as("clans", "Monster"),
    "clan": say("Clan upgrade"),
}
_FIGURES: dict[str, Words] = {
    "warrior": say("a warrior of yours"),
    "leader": say("your leader"),
    "ship": say("your ship"),
    "monster": say("this monster"),
}
_MEASURES: dict[Measure, Words] = {
    "own": say("for each of your figures there"),
    "rivals": say("for each rival figure there"),
    "dead": say("for each of your dead"),
    "provinces": say("for each province in which you have a figure"),
    "quests": say("for each quest that you have face down"),
}
_CONDITIONS: dict[Condition, Words] = {
    "attacking": say("if you are the pillager"),
    "defending": say("if you are not the pillager"),
    "centre": say("if the battle is in the centre"),
    "doomed": say("if the province falls in this age"),
    "alone": say("if you have exactly one figure there"),
    "outnumbered": say("if your rivals have more figures there than you"),
}
_CARD_MOMENTS: dict[Moment, Words] = {"reveal": say("When shown"), "won": say("If you win"), "lost": say("If you lose")}
_CLAN_MOMENTS: dict[Moment, Words] = {
    "action_phase": say("When an action phase begins"),
    "reveal": say("When cards are shown in a battle of yours"),
    "won": say("When you win a battle"),
    "lost": say("When you lose a battle"),
    "reward": say("When you take a province's reward"),
    "quest": say("When you fulfil a quest"),
    "doom": say("When the doom takes figures of yours"),
    "return": say("Before the dead return"),
}


def kind_name(card: Card) -> Words:
    if isinstance(card, UpgradeCard):
        return _UPGRADE_KINDS[card.slot]
    return say("Battle card") if isinstance(card, BattleCard) else say_as("clans", "Quest")


def card_text(pack: Pack, id: str) -> list[Words]:
    """In whole sentences, without the strength that stands in the card's corner."""
    if id in pack.quests:
        return _quest_text(pack, pack.quests[id])
    card = pack.strength_cards[id]
    return [
        *([_bonus_text(card, card.bonus)] if card.bonus else []),
        *(_power_text(card, power) for power in card.powers),
        *(say("{when}: {what}.", when=_moment_text(card, one.at), what=_effect_text(one)) for one in card.effects),
    ]


def _quest_text(pack: Pack, quest: QuestCard) -> list[Words]:
    if quest.region is not None:
        goal = say(
            "Be stronger than everybody else in one province of the {region}.",
            region=pack.map.regions[quest.region].name,
        )
    elif quest.goal == "centre":
        goal = say("Be stronger than everybody else in the centre, {centre}.", centre=pack.map.centre.name)
    else:
        goal = say("Have at least {count} dead figures.", count=QUEST_DEAD)
    return [goal, say("Reward: {glory} glory and a step of any stat.", glory=quest.glory)]


def _figure(card: StrengthCard) -> Words | None:
    return _FIGURES.get(card.slot) if isinstance(card, UpgradeCard) else None


def _in_battle(card: StrengthCard, what: Words) -> Words:
    if figure := _figure(card):
        return say("While {figure} is in a battle: {what}.", figure=figure, what=what)
    return Sentence(what) if isinstance(card, BattleCard) else say("In your battles: {what}.", what=what)


def _counted(what: Words, per: Measure | None) -> Words:
    return what if per is None else say_as("clans", "{what} {per}", what=what, per=_MEASURES[per])


def _bonus_text(card: StrengthCard, bonus: Bonus) -> Words:
    what = _counted(say("+{amount} strength", amount=bonus.amount), bonus.per)
    if bonus.when is not None:
        what = say_as("clans", "{what} {condition}", what=what, condition=_CONDITIONS[bonus.when])
    return _in_battle(card, what)


def _power_text(card: StrengthCard, power: Power) -> Words:
    on_warriors = isinstance(card, UpgradeCard) and card.slot == "warrior"
    figure = say("each of your warriors") if on_warriors else _figure(card) or ""
    match power:
        case "enters_centre":
            return Sentence(say("{figure} may invade the centre", figure=figure))
        case "invades_free":
            return Sentence(say("{figure} invades for free", figure=figure))
        case "roams":
            return Sentence(say("{figure} may answer a call to battle from any province", figure=figure))
        case "wins_ties":
            return _in_battle(card, say("you win a tie"))
        case "silences":
            return say("The text of your rivals' battle cards does not count.")
        case "cheaper_upgrades":
            return say("Your upgrades cost 1 rage less.")


def _moment_text(card: StrengthCard, moment: Moment) -> Words:
    figure = _figure(card)
    if figure is None:
        return (_CARD_MOMENTS if isinstance(card, BattleCard) else _CLAN_MOMENTS)[moment]
    return {
        "invade": say("When {figure} invades", figure=figure),
        "reveal": say("When cards are shown and {figure} is in the battle", figure=figure),
        "won": say("When {figure} is in a battle that you win", figure=figure),
        "lost": say("When {figure} is in a battle that you lose", figure=figure),
        "reward": say("When {figure} is there as you take a reward", figure=figure),
        "doom": say("When {figure} dies in the doom", figure=figure),
    }[moment]


def _effect_text(effect: Effect) -> Words:
    n = effect.amount
    what = {
        "glory": say("gain {amount} glory", amount=n),
        "rage": say("gain {amount} rage", amount=n),
        "steal": say("take {amount} glory from the winner", amount=n),
        "drain": say("each rival there loses {amount} rage", amount=n),
        "slay": say_n("each rival there loses a warrior", "each rival there loses {n} warriors", n),
        "muster": say_n("a warrior from your reserve arrives there", "{n} warriors from your reserve arrive there", n),
        "raise": say_n("gain a step of any stat", "gain {n} steps of any stats", n),
    }[effect.do]
    return _counted(what, effect.per)
