"""What the active figure does next: its errand, or the best attack, or the way to one."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from app.games.field.measuring import gap, within
from app.kernel.decisions import Point
from app.kernel.words import Words, say

from ..board import Board
from ..content.vocabulary import CM, Feat
from ..foresight import flipped_odds
from ..rules.actions import COSTS, action_options, may_attack, range_of, shootable
from ..rules.clashes import Odds, clash_of
from ..rules.destinations import Spot, Wish, spots_for
from ..rules.moving import cheapest_walk
from ..rules.scoring import SECURING
from ..state import Figure
from ..view import View
from .errands import Errand, errand_of, worth, worth_to_enemies

WORTH_A_DELAY, WORTH_A_SHOT = 0.45, 0.2
MOVE_AND_SHOOT = COSTS["move"] + COSTS["shoot"]


class Choice(NamedTuple):
    option: str
    reason: Words


class Way(NamedTuple):
    to: Point
    reason: Words


def harm(odds: Odds) -> float:
    return (odds.win + odds.out) / 2


class Tactics:
    def __init__(self, board: Board, view: View, figure: Figure, ap: int) -> None:
        self.board, self.view, self.figure, self.ap = board, view, figure, ap
        self.base = board.base(figure)
        self.errand: Errand | None = errand_of(board, figure, view.target)
        self.fleeing = self.errand is not None and board.load(figure) is not None

    def action(self, options: list[str]) -> Choice:
        if choice := self._sure_thing(options):
            return choice
        value, attack = max(self._attacks(options), default=(0.0, None), key=lambda pair: pair[0])
        way = self.way() if "move" in options else None
        if way and (attack is None or self._goes_first(value)):
            return Choice("move", way.reason)
        if "aim" in options and (attack is None or (attack.option.startswith("shoot") and self.ap % COSTS["shoot"])):
            return Choice("aim", say("The point is to spare, and aim keeps until the next shot."))
        return attack or Choice("end", say("It is well placed where it is."))

    def _sure_thing(self, options: list[str]) -> Choice | None:
        seat = self.figure.seat
        for option in options:
            verb, _, whom = option.partition(":")
            if verb == "leave" and self.errand and self.errand.wish.target.id.endswith(whom):
                return Choice(option, self.errand.reason)
            if verb == "rob":
                return Choice(option, say("The job is done at the target."))
            if verb == "take":
                thing = self.board.thing(whom)
                feats: tuple[Feat, ...] = SECURING[thing.kind], "loot_picked_up"
                if worth(self.board, seat, *feats) or worth_to_enemies(self.board, seat, *feats):
                    return Choice(option, say("Worth getting first: {thing}.", thing=self.board.thing_name(thing)))
            if verb == "finish" and not self.fleeing:
                return Choice(option, say("It is certain, and otherwise the enemy may recover."))
        searches = (option for option in options if option.startswith("search") and self.board.hidden_loot)
        return next((Choice(option, say("There is still loot to be found.")) for option in searches), None)

    def _attacks(self, options: list[str]) -> Iterable[tuple[float, Choice]]:
        for option in options:
            verb, _, whom = option.partition(":")
            if verb in ("shoot", "melee"):
                enemy = self.board.figure(whom)
                clash = clash_of(self.board, self.figure, enemy, shot=verb == "shoot")
                odds = flipped_odds(self.board, self.view, clash)
                reason = say("The best attack there is: it hits {chance}% of the time.", chance=round(100 * odds.win))
                yield harm(odds) * self._threat(enemy), Choice(option, reason)

    def _threat(self, enemy: Figure) -> float:
        board, level = self.board, self.board.profile(enemy).leader
        prize = worth(board, self.figure.seat, "leader_out") * level
        load = board.load(enemy)
        carried = worth(board, enemy.seat, SECURING[load.kind]) if load else 0
        on_a_marker = any(board.near(board.base(enemy), marker) for marker in board.places("marker"))
        return 1 + prize / 8 + carried / 3 + on_a_marker / 2

    def _goes_first(self, attack: float) -> bool:
        """Whether moving comes before an attack of this value."""
        if self.fleeing or self._helpless():
            return True
        if self.errand is None or (self.errand.pull == 1 and attack >= 2 * WORTH_A_DELAY):
            return self.ap >= MOVE_AND_SHOOT and attack < WORTH_A_SHOT
        wish = self.errand.wish
        moves = ceil((gap(self.base, wish.target) - wish.far) / self.board.stride(self.figure))
        return moves * COSTS["move"] <= self.ap or self.ap >= MOVE_AND_SHOOT or attack < WORTH_A_DELAY

    def way(self) -> Way | None:
        if spot := self._helpless():
            return Way(spot.at, say("It is certain, and otherwise the enemy may recover."))
        if self.errand is not None:
            return self._by(self.errand.reason, self.errand.wish)
        enemies = self.board.enemies(self.figure)
        if not enemies:
            return None
        prey = min(enemies, key=lambda one: (gap(self.base, self.board.base(one)) + 10 * CM) / self._threat(one))
        if self.board.load(self.figure):
            return self._by(say("The enemy must not get at the loot."), Wish("away", self.board.base(prey)))
        return self._hunt(prey)

    def walked_on(self, to: Point) -> Point:
        """Where it ends if it goes there and moves on while it would, so that nobody waits for each move."""
        ahead = self._after_a_move(to)
        while (way := ahead._next_move()) is not None:
            cost, walk = cheapest_walk(self.board, self.figure, self.ap, way.to)
            ahead = ahead._after_a_move(way.to)
            if cost > self.ap - ahead.ap or not walk.allows(way.to):
                break
            to = way.to
        return to

    def _after_a_move(self, to: Point) -> "Tactics":
        moved, table = replace(self.figure, at=to, aiming=False), self.board.table
        table = replace(table, figures=[moved if one is self.figure else one for one in table.figures])
        return Tactics(Board(self.board.pack, table), self.view, moved, self.ap - COSTS["move"])

    def _next_move(self) -> Way | None:
        # A marker is reached only by a move that ends there.
        if self.ap < COSTS["move"] or any(self.board.near(self.base, one) for one in self.board.places("marker")):
            return None
        options = action_options(self.board, self.figure, self.ap, self.view.target)
        return self.way() if self.action([option.id for option in options]).option == "move" else None

    def _hunt(self, prey: Figure) -> Way | None:
        target, far = self.board.base(prey), range_of(self.board, self.figure)
        reason = say("Closing in on {enemy}.", enemy=self.board.name(prey))
        if not far or prey.status == "down":
            return self._by(reason, Wish("reach", target))
        if self.ap < MOVE_AND_SHOOT and shootable(self.board, self.figure, self.base):
            if self.board.ground.covers(target, self.base):
                return None
            return self._by(say("Cover makes it harder to hit."), Wish("cover", target))
        return self._by(reason, Wish("shot", target, far), Wish("reach", target))

    def _helpless(self) -> Spot | None:
        """A spot from which an incapacitated enemy can still be put out."""
        if self.fleeing or self.ap < COSTS["move"] + COSTS["finish"] or not may_attack(self.board, self.figure):
            return None
        if self.errand and self.errand.pull > 1:
            return None
        stride = self.board.stride(self.figure)
        down = (self.board.base(enemy) for enemy in self.board.enemies(self.figure) if enemy.status == "down")
        wishes = [Wish("reach", base) for base in down if within(self.base, base, stride)]
        spots = spots_for(self.board, self.figure, wishes) if wishes else ()
        return next((spot for spot in spots if spot and spot.arrived), None)

    def _by(self, reason: Words, *wishes: Wish) -> Way | None:
        spots = (spots_for(self.board, self.figure, [wish])[0] for wish in wishes)
        return next((Way(spot.at, reason) for spot in spots if spot), None)
