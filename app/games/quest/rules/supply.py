"""The supply phase, in which all heroes choose at the same time (Q56 to Q61)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Dungeon
from ..content import effects as fx
from ..content.cards import Pack
from ..content.vocabulary import Count
from ..events.base import by
from ..events.flow import AddedToPool, PhaseBegan, StoryTold
from ..state import Hero
from ..steps import Move, Question, Source, Step
from .action_cards import PickActionCard, changeable
from .dealing import seat_party
from .decks import build_gear_deck
from .ending import end
from .gear import draw_gear, offer, raise_capacity
from .handover import Member, Played
from .resolving import handles, resolve
from .trading import Trade

SUPPLY = "supply"
"""The scenario that a campaign starts after each quest."""

ACTIONS_PER_ROUND = 2
SMITH_DRAWS = 2


class BeginSupply(Step, frozen=True):
    members: tuple[Member, ...]

    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        table.phase = "supply"
        seat_party(board, self.members)
        build_gear_deck(move)
        move.tell(PhaseBegan("supply"))
        for seat, member in enumerate(self.members):
            for missed in member.missed:
                resolve(move, _share_of(board.pack, missed), Source(missed.quest, seat, rule="Q56"))
        if played := table.played:
            table.slain_nemeses = list(played.slain_nemeses)
            table.nemesis = next((card for card in board.quest.nemeses if card in played.slain_nemeses), None)
            aftermath = board.quest.reward if played.won else board.quest.penalty
            if aftermath.story:
                move.tell(StoryTold(played.quest, "reward" if played.won else "penalty"))
            resolve(move, aftermath.effects, Source(played.quest, board.leader, rule="Q56"))
        move.then(GoToTown(tuple(member.supply_rounds for member in self.members)), BeginTrading(), EndSupply())


def _share_of(pack: Pack, played: Played) -> fx.Effects:
    """What a quest's reward or penalty did to each hero, for one who was not there."""
    quest, share = pack.quests[played.quest], list[fx.Effect]()
    for effect in (quest.reward if played.won else quest.penalty).effects:
        if isinstance(effect, fx.EachHero):
            share += effect.effects
        elif isinstance(effect, fx.HeroEffect) and effect.hero == "each":
            share.append(replace(effect, hero="you"))
    return tuple(share)


class GoToTown(Step, frozen=True):
    rounds: tuple[Count, ...]

    def run(self, move: Move) -> None:
        move.together(*([PickSupply(seat)] * rounds for seat, rounds in enumerate(self.rounds)))


class PickSupply(Question, frozen=True):
    seat: int
    taken: tuple[str, ...] = ()

    def ask(self, board: Dungeon) -> Decision:
        hero, name = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        options = [
            Option("trainer", say("Trainer"), say("Swap one basic action for its advanced version.")),
            Option("smith", say("Smith"), say("Draw two gear cards and keep one.")),
            Option("arena", say("Arena"), say("Carry one more piece of gear.")),
        ]
        closed = self.taken if changeable(board, hero, "trained") else (*self.taken, "trainer")
        left = ACTIONS_PER_ROUND - len(self.taken)
        prompt = say_n(
            "{hero} has {n} visit left in town. Where to?",
            "{hero} has {n} visits in town. Where first?",
            left,
            hero=name,
        )
        open_ones = [option for option in options if option.id not in closed]
        if len(open_ones) <= left:
            # They will make every visit that is left, and room for gear is best had before the smith.
            open_ones = open_ones[-1:]
        return Decision(self.seat, prompt, say("{hero} is in town.", hero=name), open_ones, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        hero, taken = move.board.hero(self.seat), (*self.taken, answer.choice)
        if answer.choice == "trainer":
            move.then(PickActionCard(self.seat, "trained"))
        elif answer.choice == "smith":
            offer(move, hero, draw_gear(move, SMITH_DRAWS), None)
        else:
            raise_capacity(move, hero, None)
        if len(taken) < ACTIONS_PER_ROUND:
            move.then(PickSupply(self.seat, taken))


class BeginTrading(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.together(*([Trade(hero.seat)] for hero in move.board.table.heroes))


class EndSupply(Step, frozen=True):
    def run(self, move: Move) -> None:
        end(move, "supplied")


@handles(fx.ToPool)
def _to_pool(move: Move, effect: fx.ToPool, source: Source, you: Hero) -> None:
    table = move.board.table
    held = [card for hero in table.heroes for card in hero.gear]
    for card in effect.cards:
        if card not in (*table.pool, *table.slain_nemeses, *table.reserved, *held):
            table.pool.append(card)
            move.tell(AddedToPool(card, **by(source)))
