"""Choosing a squad and its tactic cards, in secret (X14, X15)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, join, say, say_as

from ..board import Arena, Board
from ..content.lists import shards_of
from ..content.pack import Pack
from ..events.preparing import SquadShown, TacticsShown
from ..state import SEATS, Figure, Plan
from ..steps import Move, Question, Step
from ..text.cards import priced_text
from ..text.names import roster_subject

MOST_TACTICS = 5
SUGGESTED, AGAIN, DONE = "suggested", "again", "done"


@dataclass(frozen=True)
class Muster:
    """What one roster can field within a threat limit."""

    pack: Pack
    roster: Sequence[str]
    limit: int

    @classmethod
    def of(cls, board: Board, seat: int) -> "Muster":
        return cls(board.pack, board.table.sides[seat].roster, board.table.threat_limit)

    @cached_property
    def threats(self) -> dict[str, int]:
        """Of each character on the roster, with its shard (X51)."""
        pack, shards = self.pack, shards_of(self.pack, self.roster)
        return {
            id: pack.characters[id].threat + (pack.shards[shards[id]].threat if id in shards else 0)
            for id in self.roster
            if id in pack.characters
        }

    def threat(self, squad: Sequence[str]) -> int:
        return sum(self.threats[id] for id in squad)

    def addable(self, squad: Sequence[str]) -> list[str]:
        characters, room = self.pack.characters, self.limit - self.threat(squad)
        egos = {characters[id].alter_ego for id in squad}
        return [id for id, threat in self.threats.items() if threat <= room and characters[id].alter_ego not in egos]

    def affiliations(self, squad: Sequence[str]) -> list[str]:
        members = Counter(group for id in squad for group in set(self.pack.characters[id].affiliations))
        return sorted(group for group, count in members.items() if count * 2 > len(squad))

    def tactics(self, affiliation: str | None) -> list[str]:
        """Those of the affiliation first."""
        tactics = self.pack.tactics
        allowed = [id for id in self.roster if id in tactics and tactics[id].affiliation in (None, affiliation)]
        return sorted(allowed, key=lambda id: tactics[id].affiliation is None)

    def full_squads(self, start: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
        """Every squad that has room for nobody else, in the roster's order."""
        order, addable = list(self.threats), self.addable(start)
        if not addable:
            yield start
        for id in addable:
            if not start or order.index(id) > order.index(start[-1]):
                yield from self.full_squads((*start, id))

    def suggestion(self) -> Plan:
        """A squad with a leader that uses up the limit, from as near the top of the roster as can be."""
        squad = max(self.full_squads(), key=lambda squad: (bool(self.led(squad)), self.threat(squad)))
        affiliation = next(iter(self.led(squad) or self.affiliations(squad)), None)
        return Plan(squad=list(squad), affiliation=affiliation, tactics=self.tactics(affiliation)[:MOST_TACTICS])

    def led(self, squad: Sequence[str]) -> list[str]:
        """The affiliations that it may use and has a leader for."""
        led = {lead.affiliation for id in squad if (lead := self.pack.characters[id].leadership)}
        return [group for group in self.affiliations(squad) if group in led] if led else []


_DOING = say("A squad is being chosen.")


def _recruit(muster: Muster, id: str) -> Words:
    """What a character costs, and what it does for an affiliation."""
    character, groups = muster.pack.characters[id], muster.pack.affiliations
    led = character.leadership and character.leadership.affiliation
    names = (
        say("Leads {affiliation}", affiliation=groups[one].name) if one == led else groups[one].name
        for one in character.affiliations
    )
    return join((say("threat {n}", n=muster.threats[id]), *names), " · ")


class PickSquad(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        muster, squad = Muster.of(board, self.seat), board.secrets.plans[self.seat].squad
        options = [
            Option(f"add:{id}", board.pack.name(id), _recruit(muster, id), roster_subject(self.seat, id))
            for id in muster.addable(squad)
        ]
        if not squad:
            prompt = say("Choose a squad with a threat of up to {limit}.", limit=muster.limit)
            options.insert(0, Option(SUGGESTED, say("Take the suggested squad")))
        else:
            prompt = say(
                "Your squad so far: {characters}. That is threat {threat} of {limit}.",
                characters=join(map(board.pack.name, squad)),
                threat=muster.threat(squad),
                limit=muster.limit,
            )
            options += [
                Option(f"{DONE}:{id}", say("Field it as {affiliation}", affiliation=board.pack.affiliations[id].name))
                for id in muster.affiliations(squad)
            ] or [Option(DONE, say("Field it without an affiliation"))]
            options.append(Option(AGAIN, say_as("crisis", "Start again")))
        return Decision(self.seat, prompt, _DOING, options, opens_turn=not squad)

    def resolve(self, move: Move, answer: Answer) -> None:
        plans = move.board.secrets.plans
        verb, _, card = answer.choice.partition(":")
        if verb == SUGGESTED:
            suggestion = Muster.of(move.board, self.seat).suggestion()
            plans[self.seat] = Plan(squad=suggestion.squad, affiliation=suggestion.affiliation)
        elif verb == DONE:
            plans[self.seat].affiliation = card or None
        else:
            plans[self.seat].squad = [] if verb == AGAIN else [*plans[self.seat].squad, card]
            move.then(self)


class PickTactics(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        cards = Muster.of(board, self.seat).tactics(board.secrets.plans[self.seat].affiliation)
        most = min(MOST_TACTICS, len(cards))
        prompt = say("Take up to {most} tactic cards.", most=most)
        options = [
            Option(id, board.pack.name(id), priced_text(board.pack.tactics[id]), roster_subject(self.seat, id))
            for id in cards
        ]
        return Decision(self.seat, prompt, _DOING, options, 0, most)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.plans[self.seat].tactics = list(answer.options)


class ChooseSquads(Step, frozen=True):
    quick: bool

    def run(self, move: Move) -> None:
        board = move.board
        board.table.phase = "squads"
        for seat in SEATS:
            board.secrets.plans[seat] = Muster.of(board, seat).suggestion() if self.quick else Plan()
        if not self.quick:
            move.together(*([PickSquad(seat), PickTactics(seat)] for seat in SEATS))
        move.then(ShowSquads())


class ShowSquads(Step, frozen=True):
    def run(self, move: Move) -> None:
        table = move.board.table
        for seat, side in enumerate(table.sides):
            plan, shards = move.uncover(move.board.secrets.plans, seat), shards_of(move.board.pack, side.roster)
            side.affiliation, side.tactics = plan.affiliation, plan.tactics
            for card in plan.squad:
                table.figures.append(Figure(len(table.figures), seat, card, shard=shards.get(card)))
            move.tell(SquadShown(seat, tuple(plan.squad), plan.affiliation))
            if plan.tactics:
                move.tell(TacticsShown(seat, tuple(plan.tactics)))
