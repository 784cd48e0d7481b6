"""Reading a quest sheet: what wins it, what loses it, how long there is, and so what is worth paying for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..board import Board
from ..content import effects as fx
from ..content.vocabulary import AtLeast, AtMost, Check, Checks, Measure, Per
from ..rules.measures import amount_of, holds
from ..rules.modifiers import health_of, scenery
from ..steps import Source
from .weights import ROUNDS, VICTORY, WEIGHTS

USUAL_NEMESIS = 16
"""The health of one that has not been summoned yet."""


@dataclass(frozen=True, slots=True)
class Aims:
    rounds_left: float = ROUNDS
    """After this one."""
    slack: float = 0.0
    """The rounds that there are to spare."""
    onward: bool = False
    """Whether getting on through the locations brings victory nearer."""
    progress: float = 0.0
    counter: float = 0.0
    """One more point on it."""
    time: float = 0.0
    """One more round before the end of the peril track."""
    quarry: float = 0.0
    """A wound on the quest's nemesis, beyond its worth as an enemy."""
    toll: float = 0.0
    """What each enemy costs every round just by being in play."""
    clear: bool = False
    """Whether every enemy has to go."""


def aims_of(board: Board) -> Aims:
    if board.table.quest is None or board.table.phase == "supply":
        return Aims()
    victory, nemesis = board.quest.victory.when, board.nemesis
    hunt = "nemesis_defeated" in victory
    dawn = next((board.sized(check.n) for check in _about(victory, "round") if isinstance(check, AtLeast)), None)
    regrowth = _regrowth(board)
    cornered = hunt and nemesis is not None and nemesis in board.exposed and regrowth < WEIGHTS.pace
    onward = not cornered and (dawn is None or "last_location" in victory or "explored" in victory)
    rounds_left = _deadline(board) if dawn is None else max(0, dawn - board.table.round)
    needed = _rounds_needed(board, hunt, onward) if dawn is None else rounds_left + 1
    haste: float = min(3.0, max(0.4, needed / (rounds_left + 1))) ** WEIGHTS.haste
    counter = _counter_price(board, haste, cornered, rounds_left)
    useful = onward and (board.locations_left > 0 or "explored" in victory)
    return Aims(
        rounds_left=rounds_left,
        slack=rounds_left + 1 - needed,
        onward=onward,
        progress=WEIGHTS.progress * haste * useful,
        counter=counter,
        time=2.0 if dawn is not None or not board.quest.peril.track else 3.0 + 7.0 * haste,
        quarry=WEIGHTS.goal_wound * max(1.0, haste) * cornered,
        toll=_toll(board, counter),
        clear=any(isinstance(check, AtMost) for check in _about(victory, "enemies")),
    )


def counter_swing(board: Board, aims: Aims, change: float) -> float:
    """What this change of the counter is worth, with the quest won or lost if it comes to that."""
    if board.table.quest is None or board.quest.counter is None:
        return 0.0
    before = board.table.counter
    after = max(0.0, before + change)
    worth = aims.counter * (after - before)
    for goal in (board.quest.victory, *board.quest.defeat):
        if len(goal.when) == 1:
            for check in _about(goal.when, "counter"):
                decided = _met(board, check, after) - _met(board, check, before)
                worth += decided * (VICTORY if goal is board.quest.victory else -VICTORY)
    return worth


def _met(board: Board, check: AtLeast | AtMost, value: float) -> bool:
    return value >= board.sized(check.n) if isinstance(check, AtLeast) else value <= board.sized(check.n)


def _about(checks: Checks, measure: Measure) -> list[AtLeast | AtMost]:
    return [check for check in checks if isinstance(check, AtLeast | AtMost) and check.of == measure]


def _gap(board: Board, check: AtLeast | AtMost, value: int) -> int:
    """How far the value still is from meeting the check."""
    return max(0, (board.sized(check.n) - value) * (1 if isinstance(check, AtLeast) else -1))


def _deadline(board: Board) -> int:
    """The end of the peril track is taken to be the end, since its last space fires every round (Q45)."""
    track, table = board.quest.peril.track, board.table
    limits = [len(track) - 2 - table.peril] if track else [ROUNDS]
    for goal in board.quest.defeat:
        limits += [_gap(board, check, table.round) for check in _about(goal.when, "round")]
    return max(0, min(limits))


def _rounds_needed(board: Board, hunt: bool, onward: bool) -> float:
    table, quest = board.table, board.quest
    for check in _about(quest.victory.when, "counter"):
        whole = max(1, _gap(board, check, board.sized(quest.counter.start) if quest.counter else 0))
        return _gap(board, check, table.counter) / whole * (len(quest.peril.track) - 1 if quest.peril.track else ROUNDS)
    here = max(0, board.location.explore - table.progress) if board.location else 0
    usual = sum(board.pack.locations[id].explore for id in table.visited) / max(1, len(table.visited))
    # Unless the counter decides, a nemesis is met on arriving at the last location, which need not be explored.
    spared = usual * (hunt and not _lair_keys(board))
    work = max(0.0, here + board.locations_left * usual - spared) * onward
    if hunt:
        work += health_of(board, board.nemesis) - board.nemesis.wounds if board.nemesis else USUAL_NEMESIS
    return work / WEIGHTS.pace


def _counter_price(board: Board, haste: float, cornered: bool, rounds_left: int) -> float:
    quest = board.quest
    if quest.counter is None:
        return 0.0
    start, price = board.sized(quest.counter.start), 0.0
    for check in _about(quest.victory.when, "counter"):
        price += _direction(check) * WEIGHTS.race * haste / max(1, _gap(board, check, start))
    for goal in quest.defeat:
        for check in _about(goal.when, "counter"):
            price -= _direction(check) * _margin_price(board, check, start, rounds_left)
    if "nemesis_defeated" in quest.victory.when and not cornered:
        for check in _lair_keys(board):
            price += _direction(check) * WEIGHTS.hurdle * haste / (_gap(board, check, board.table.counter) + 1)
    return price


def _margin_price(board: Board, check: AtLeast | AtMost, start: int, rounds_left: int) -> float:
    """Of a point between the counter and defeat: the fewer for each round to come, the dearer."""
    thinness = (rounds_left + 2) / (_gap(board, check, board.table.counter) + 1)
    if not _about(board.quest.victory.when, "round"):
        return WEIGHTS.bulwark * min(3.0, thinness)
    whole = _gap(board, check, start) + 1
    return WEIGHTS.siege / whole * min(2.5, thinness * whole / (rounds_left + board.table.round + 1))


def _direction(check: AtLeast | AtMost) -> int:
    return 1 if isinstance(check, AtLeast) else -1


def _lair_keys(board: Board) -> list[AtLeast | AtMost]:
    """What the counter must show for the quest sheet to bring its nemesis out."""
    if board.quest.counter is None:
        return []
    checks = tuple(check for trigger in board.quest.triggers for check in _keys_in(trigger.effects, trigger.when))
    return _about(checks, "counter")


def _keys_in(effects: fx.Effects, checks: Checks) -> Iterator[Check]:
    for effect in effects:
        if isinstance(effect, fx.If):
            yield from _keys_in(effect.then, checks + effect.when)
        elif isinstance(effect, fx.Summon) or (
            isinstance(effect, fx.Engage | fx.ToShadows) and effect.enemy == "nemesis"
        ):
            yield from checks


def _each_round(board: Board) -> Iterator[tuple[fx.Effect, Source]]:
    for card in scenery(board):
        for trigger in board.pack.cards[card].triggers:
            if trigger.at in ("location_phase", "round_start"):
                source = Source(card, board.table.leader)
                if holds(board, trigger.when, source):
                    yield from ((effect, source) for effect in trigger.effects)


def _regrowth(board: Board) -> int:
    """What the nemesis heals every round."""
    if board.nemesis is None:
        return 0
    return sum(
        amount_of(board, effect.amount, source)
        for effect, source in _each_round(board)
        if isinstance(effect, fx.Mend) and effect.enemy == "nemesis"
    )


def _toll(board: Board, counter: float) -> float:
    costs: dict[type, float] = {fx.CountDown: counter, fx.CountUp: -counter, fx.Wound: 1.0, fx.LoseProgress: 1.0}
    toll = 0.0
    for effect, _ in _each_round(board):
        amount = getattr(effect, "amount", None)
        if isinstance(amount, Per) and amount.per in ("enemies", "shadows"):
            toll += amount.times * costs.get(type(effect), 0.0)
    return toll
