"""What is allowed on a card, but is most likely not what its author meant."""

from collections.abc import Iterator

from app.kernel.game import Fault
from app.kernel.words import say

from .. import effects as fx
from ..cards import Pack, QuestCard
from ..vocabulary import Passive
from ..walking import measures_in, parts_of


def doubts(pack: Pack, section: str, id: str) -> Iterator[Fault]:
    card = getattr(pack, section)[id]
    for path, part in parts_of(card):
        if _is_idle(part):
            yield Fault(path, say("This does nothing yet."))
    if isinstance(card, QuestCard):
        yield from _of_quest(card)


def _is_idle(part: object) -> bool:
    match part:
        case Passive():
            return part == Passive(part.action, part.when, everybody=part.everybody)
        case fx.Boost():
            return part == fx.Boost(part.hero)
        case fx.Trigger() | fx.May() | fx.EachHero():
            return not part.effects
        case fx.If() | fx.Trial():
            return not part.then and not part.otherwise
    return False


def _of_quest(quest: QuestCard) -> Iterator[Fault]:
    parts = [part for _, part in parts_of(quest)]
    summons = any(isinstance(part, fx.Summon) for part in parts)
    if quest.nemeses and not summons:
        advice = say(
            "Nothing brings it into play yet. Add “The nemesis appears” to a stage, a peril colour or a trigger."
        )
        yield Fault(("nemeses",), advice)
    if not quest.nemeses and (summons or "nemesis_defeated" in quest.victory.when):
        yield Fault(("nemeses",), say("The quest speaks of its nemesis, but names none."))
    counts = "counter" in measures_in(quest) or any(isinstance(part, fx.CountUp | fx.CountDown) for part in parts)
    if counts and quest.counter is None:
        yield Fault(("counter",), say("The quest uses a counter. Give it a name here, so that the table shows it."))
    for colour in quest.peril.effects:
        if colour not in quest.peril.track:
            yield Fault(("peril", "effects", colour), say("The track has no space of this colour."))
