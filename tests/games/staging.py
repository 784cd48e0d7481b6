"""What every game's test driver does: begin in a position, answer, and audit each move."""

from app.kernel import saving
from app.kernel.agenda import Agenda, Lane
from app.kernel.bots import consult
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match, Snapshot
from app.kernel.words import render


def rule_ids(game):
    return {rule.id for chapter in game.rulebook for rule in chapter.rules}


def staged(game, pack, state, steps, chance=None):
    """A match that does these steps in this state, and the outcome of playing them up to the first question."""
    agenda = Agenda([Lane(0, list(reversed(steps)))])
    match = Match(game, pack, Snapshot(game.format, state, agenda, chance or Chance(seed_from(0))))
    return match, match._settle(match._move())


def audit(match, events):
    """What must hold after every move of every game. Gives the match as it comes back from storage."""
    game, pack = match.game, match.content
    broken = list(game.check(match.board))
    assert not broken, broken
    reloaded = saving.load(game, pack, saving.dump(match))
    assert [one.key for one in reloaded.decisions] == [one.key for one in match.decisions]
    assert saving.load_events(game, saving.dump_events(game, events)) == events
    lines = [event.line(pack) for event in events]
    assert all(render(line.text) for line in lines)
    assert {line.rule for line in lines} <= {None, *rule_ids(game)}
    for decision in match.decisions:
        labels = [render(option.label) for option in decision.options]
        assert len(set(labels)) == len(labels), (render(decision.prompt), labels)
        for words in (decision.prompt, decision.doing, *(option.detail or "" for option in decision.options)):
            render(words)
    return reloaded


class Driver:
    """Each game adds its own words for playing. `events` holds all since the start, `outcome` the latest move's."""

    def __init__(self, match, outcome):
        self.match, self.pack, self.board, self.table = match, match.content, match.board, match.board.table
        self.events = []
        self.record(outcome)

    def record(self, outcome):
        self.outcome = outcome
        self.events += outcome.events
        audit(self.match, outcome.events)
        return self

    @property
    def awaited(self):
        return sorted(decision.seat for decision in self.match.decisions)

    def told(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    def lines(self):
        return [render(event.line(self.pack).text) for event in self.events]

    def foresight(self, decision):
        """The notes on its options, by their ids."""
        notes = self.match.game.foresee(self.pack, self.match.view(frozenset({decision.seat})), decision)
        return {id: render(words) for id, words in notes.items()}

    def bots_advice(self, decision):
        return consult(self.match.game.bots["smart"], self.match, decision, Chance(seed_from("advice")))
