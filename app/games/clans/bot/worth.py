"""What steps, rewards and cards are worth, in glory. Cards are judged by their data, so any pack can be played."""

from ..board import Board
from ..content.cards import AGES, BattleCard, QuestCard, StrengthCard, UpgradeCard
from ..content.vocabulary import STATS, Effect, Measure, Moment, Stat
from ..rules.occasions import Occasion
from ..rules.upgrading import replaceable
from ..state import BASE_STRENGTH, LAST_STEP, LEGEND_GLORY, PILLAGE_GLORY, TRACKS

RAGE = 1.0
STRENGTH = 1.0
"""A point of it on the board, for an age."""

_PER_AGE: dict[Stat, float] = {"rage": 1.3, "axes": 1.3, "horns": 0.8}
_EFFECTS = {"glory": 1.0, "rage": RAGE, "steal": 1.5, "drain": 0.7, "slay": 2.5, "muster": 1.5, "raise": 5.0}
_USUAL: dict[Measure | None, float] = {None: 1, "own": 1.8, "rivals": 2, "dead": 2.5, "provinces": 2, "quests": 1.2}
_TIMES_AN_AGE: dict[Moment, float] = {
    "action_phase": 1,
    "invade": 1,
    "reveal": 2,
    "won": 1.2,
    "lost": 1,
    "reward": 1.4,
    "quest": 1,
    "doom": 0.6,
    "return": 1,
}


def ages_to_come(board: Board) -> int:
    return AGES[-1] - board.table.age


def step_worth(board: Board, seat: int, stat: Stat) -> float:
    step, later = board.clans[seat].steps[stat], ages_to_come(board)
    if step == LAST_STEP:
        return 0
    # A step earns its share of the next legendary one, which is less likely to be reached as time runs out.
    goal = next(at for at in range(step, LAST_STEP + 1) if LEGEND_GLORY[at] > LEGEND_GLORY[step])
    legend = (LEGEND_GLORY[goal] - LEGEND_GLORY[step]) * (0.4 + 0.12 * later) ** (goal - step - 1)
    return legend + (TRACKS[stat][step + 1] - TRACKS[stat][step]) * _PER_AGE[stat] * later


def reward_worth(board: Board, seat: int, province: str) -> float:
    reward = board.table.rewards[province]
    if reward == "glory":
        return PILLAGE_GLORY
    return sum(step_worth(board, seat, stat) for stat in STATS if reward in (stat, "all"))


def quest_prize(quest: QuestCard) -> float:
    return quest.glory + _EFFECTS["raise"]


def text_worth(board: Board, cards: list[str], moment: Moment, occasion: Occasion) -> float:
    """What these cards would do at this moment."""
    effects = (effect for card in cards for effect in board.pack.strength_cards[card].effects if effect.at == moment)
    return sum(_EFFECTS[effect.do] * effect.amount * occasion.count(board, effect.per) for effect in effects)


def card_worth(board: Board, seat: int, card: str, held: list[str]) -> float:
    """To somebody who holds these already."""
    pack = board.pack
    if card in pack.battles:
        return battle_card_worth(pack.battles[card]) * 0.8 ** sum(other in pack.battles for other in held)
    if card in pack.quests:
        return _quest_worth(board, pack.quests[card], [pack.quests[other] for other in held if other in pack.quests])
    rage_bound = sum(pack.upgrades[other].strength for other in held if other in pack.upgrades)
    return upgrade_gain(board, seat, card) - board.upgrade_cost(seat, card) * RAGE * (0.7 + 0.15 * rage_bound)


def battle_card_worth(card: BattleCard) -> float:
    return 1.6 * (card.strength + _bonus(card)) + 0.7 * sum(map(_usual_worth, card.effects)) + len(card.powers)


def upgrade_gain(board: Board, seat: int, card: str) -> float:
    """For the rest of the game, less what it would replace."""
    lost = min((upgrade_worth(board, old) for old in replaceable(board, seat, card)), default=0)
    return upgrade_worth(board, card) - lost


def upgrade_worth(board: Board, id: str) -> float:
    card = board.pack.upgrades[id]
    later = 0.8 * ages_to_come(board)
    effects = sum(
        _usual_worth(effect) * _TIMES_AN_AGE[effect.at] * (later if effect.at == "action_phase" else 1 + later)
        for effect in card.effects
    )
    passives = (1.5 * _bonus(card) + 1.5 * len(card.powers)) * (1 + later)
    return effects + passives if card.slot == "clan" else 0.6 * (effects + passives) + _body(card) * (1 + later / 2)


def _body(card: UpgradeCard) -> float:
    added = card.strength - BASE_STRENGTH.get(card.slot, 0)
    return STRENGTH * added * (3 if card.slot == "warrior" else 1.3) + (card.slot != "monster")


def _bonus(card: StrengthCard) -> float:
    bonus = card.bonus
    return 0 if bonus is None else bonus.amount * _USUAL[bonus.per] * (1 if bonus.when is None else 0.5)


def _usual_worth(effect: Effect) -> float:
    return _EFFECTS[effect.do] * effect.amount * _USUAL[effect.per]


def _quest_worth(board: Board, quest: QuestCard, held: list[QuestCard]) -> float:
    if quest.goal == "region":
        chance = (0, 0.5, 0.6)[min(2, len(board.quest_provinces(quest)))]
    else:
        chance = 0.45 if quest.goal == "centre" else 0.2
    other_goals = {(other.goal, other.region) for other in held} - {(quest.goal, quest.region)}
    return quest_prize(quest) * chance * 0.8 ** len(other_goals)
