"""From the choice of gangs to the first round."""

from collections.abc import Iterable

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import join, say

from ..board import Arena
from ..content.lists import ready_rosters
from ..events.course import Mustered, TargetPicked
from ..state import Find
from ..steps import Move, Question, Step
from ..text.names import gang_name, gang_subject, place_subject, ready_subject
from .arranging import LayOut
from .conceding import heir_of
from .decks import shuffle_back
from .deploying import BeginDeployment, enlist
from .rounds import BeginRound


class Start(Step, frozen=True):
    def run(self, move: Move) -> None:
        for seat in move.board.seats:
            shuffle_back(move, seat)
        move.together(*([PickGang(seat)] for seat in move.board.seats if seat not in move.board.secrets.rosters))
        move.then(Muster(), LayOut(), HideThings(), PickTarget(), BeginDeployment(), BeginRound())


class PickGang(Question, frozen=True):
    seat: int

    def decision(self, board: Arena) -> Decision:
        pack, limit = board.pack, board.gangs[self.seat].limit
        options = [
            Option(
                id,
                pack.gangs[id].name,
                join((pack.figures[kind].name for kind in roster), ", "),
                ready_subject(id, limit),
            )
            for id, roster in _on_offer(board, self.seat).items()
        ]
        prompt = say("Choose your gang, for up to {points} points.", points=limit)
        doing = say("{gang} is being chosen.", gang=gang_name(self.seat))
        return Decision(self.seat, prompt, doing, options, subject=gang_subject(self.seat), opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.rosters[self.seat] = _on_offer(move.board, self.seat)[answer.choice]


def _on_offer(board: Arena, seat: int) -> dict[str, list[str]]:
    return ready_rosters(board.pack, board.table.scenario, board.gangs[seat].limit)


class Muster(Step, frozen=True):
    """All gangs are shown at once. That of an ally who has given up still comes, so that the side stays whole."""

    def run(self, move: Move) -> None:
        board, secrets = move.board, move.board.secrets
        for seat, gang in enumerate(board.gangs):
            secrets.rosters.setdefault(seat, next(iter(_on_offer(board, seat).values())))
            roster = move.uncover(secrets.rosters, seat)
            if (owner := heir_of(board, seat) if gang.conceded else seat) is not None:
                enlist(board, owner, roster)
                move.tell(Mustered(owner, tuple(roster)))


class HideThings(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        board.table.phase = "deployment"
        for place in board.table.layout.places:
            if place.kind in ("captive", "civilian"):
                board.add_thing("captive" if place.kind == "captive" else "civilian", place.at)
        if sites := board.scenario.sites:
            ids = [site.id for site in board.places("site")]
            finds = _finds(sites.main_loot, sites.small_loot, len(ids))
            board.secrets.finds = dict(zip(ids, move.shuffled(finds), strict=True))


def _finds(main: int, small: int, sites: int) -> Iterable[Find]:
    counts: dict[Find, int] = {"main_loot": main, "small_loot": small, "nothing": sites - main - small}
    return (find for find, count in counts.items() for _ in range(count))


class PickTarget(Question, frozen=True):
    """The first attacker picks for all of them (S37)."""

    def decision(self, board: Arena) -> Decision | None:
        targets = board.places("target")
        if not targets:
            return None
        options = [Option(place.id, board.place_name(place), subject=place_subject(place.id)) for place in targets]
        prompt = say("Pick the secret target for your side. It cannot be changed.")
        return Decision(board.seats_on("attackers")[0], prompt, say("The attackers pick their target."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        board.secrets.target = answer.choice
        attackers = tuple(seat for seat, gang in enumerate(board.gangs) if gang.side == "attackers")
        move.tell(TargetPicked(board.table.scenario, board.place(answer.choice), attackers))
