"""What the kernel promises of every game, in every scenario and at every number of seats, under seeded random play."""

from dataclasses import dataclass
from functools import lru_cache

import msgspec
import pytest

from app.games.registry import GAMES
from app.kernel import saving
from app.kernel.bots import bot_named, consult, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer, Decision
from app.kernel.events import PUBLIC
from app.kernel.game import Control
from app.kernel.match import Match, Outcome
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content
from app.web.languages import read_languages

LANGUAGES = read_languages().values()


@dataclass(frozen=True)
class Case:
    game_id: str
    scenario: str
    seats: int

    def __str__(self):
        return f"{self.game_id}-{self.scenario}-{self.seats}"

    @property
    def game(self):
        return GAMES[self.game_id]

    @property
    def content(self):
        return builtin_content(self.game)

    @property
    def audiences(self):
        return [PUBLIC, *(frozenset({seat}) for seat in range(self.seats))]

    def start(self, seed=None):
        setup = Setup(self.scenario, (None,) * self.seats)
        return Match.start(self.game, self.content, setup, seed_from(seed or str(self)))

    def load(self, stored):
        return saving.load(self.game, self.content, stored)


@dataclass(frozen=True)
class Turn:
    before: bytes
    decision: Decision
    answer: Answer
    outcome: Outcome
    after: bytes


@lru_cache(1)
def played(case):
    """One whole game, never reloaded on the way."""
    match, _ = case.start()
    turns, before = [], saving.dump(match)
    for decision, answer, outcome in play_out(match, [random_bot] * case.seats, Chance(seed_from(f"bots {case}"))):
        turns.append(Turn(before, decision, answer, outcome, before := saving.dump(match)))
    return turns


def seen_by(match, audience):
    """All that reaches this audience of a state."""
    asked = [
        (render(one.prompt), [(option.id, render(option.label), render(option.detail or "")) for option in one.options])
        for one in match.decisions
        if one.seat in audience
    ]
    awaited = [(one.seat, render(one.doing)) for one in match.decisions]
    return msgspec.json.encode(match.view(audience)), asked, awaited


@pytest.fixture(
    params=[
        Case(game.id, scenario.id, seats)
        for game in GAMES.values()
        for scenario in game.offer(builtin_content(game)).scenarios
        if scenario.listed
        for seats in range(scenario.min_seats, scenario.max_seats + 1)
    ],
    ids=str,
    scope="module",  # A case's tests run together, so that only one worker plays its game.
)
def case(request):
    return request.param


def test_a_game_ends_with_a_result_and_nobody_asked(case):
    match = case.load(played(case)[-1].after)
    assert set(match.result.winners) <= set(range(case.seats))
    assert match.decisions == []


def test_a_running_game_always_asks_somebody_a_real_question(case):
    for turn in played(case):
        decisions = case.load(turn.before).decisions
        assert len({decision.key for decision in decisions}) == len(decisions) > 0
        for decision in decisions:
            assert decision.seat in range(case.seats)
            assert 0 <= decision.min <= decision.max <= len(decision.options)
            assert not decision.forced or decision.when_forced == "ask"


def test_the_invariants_hold_after_every_move(case):
    for turn in played(case):
        assert list(case.game.check(case.load(turn.after).board)) == []


def test_storing_and_reloading_at_every_decision_changes_nothing(case):
    for turn in played(case):
        match = case.load(turn.before)
        assert match.answer(turn.decision.key, turn.answer) == turn.outcome
        assert saving.dump(match) == turn.after
        assert saving.load_events(case.game, saving.dump_events(case.game, turn.outcome.events)) == turn.outcome.events


def test_the_same_seed_and_answers_give_the_same_game(case):
    match, _ = case.start()
    for turn in played(case):
        match.answer(turn.decision.key, turn.answer)
    assert saving.dump(match) == played(case)[-1].after


def test_every_option_that_is_offered_is_legal(case):
    for turn in played(case)[::3]:
        ids = [option.id for option in turn.decision.options]
        for first in range(len(ids)):
            match = case.load(turn.before)
            match.answer(turn.decision.key, Answer(tuple((ids * 2)[first : first + max(1, turn.decision.min)])))
            assert list(case.game.check(match.board)) == []


def test_changing_what_is_hidden_changes_nothing_that_an_audience_gets(case):
    chance, changed = Chance(seed_from("redeal")), 0
    for index, turn in enumerate(played(case)):
        audience = case.audiences[index % len(case.audiences)]
        match, twin = case.load(turn.before), case.load(turn.before)
        case.game.redeal(twin.board, audience, chance)
        changed += saving.dump(twin) != turn.before
        assert list(case.game.check(twin.board)) == []
        assert seen_by(twin, audience) == seen_by(match, audience)
        # A move that is not marked as revealing can be taken back, so it must not depend on secrets or chance.
        if turn.decision.seat in audience and not turn.outcome.revealing:
            twin.rekey(seed_from(index))
            outcomes = [one.answer(turn.decision.key, turn.answer) for one in (match, twin)]
            told, twin_told = ([event for event in one.events if event.visible_to(audience)] for one in outcomes)
            assert twin_told == told
            assert seen_by(twin, audience) == seen_by(match, audience)
    assert changed, "redeal never changed anything"


def test_options_are_told_apart_and_everything_can_be_read_in_every_language(case):
    rules = {None, *(rule.id for chapter in case.game.rulebook for rule in chapter.rules)}
    for turn in played(case):
        lines = [event.line(case.content) for event in turn.outcome.events]
        assert {line.rule for line in lines} <= rules
        for language in LANGUAGES:
            labels = [render(option.label, language) for option in turn.decision.options]
            assert len(set(labels)) == len(labels), labels
            sentences = (turn.decision.prompt, turn.decision.doing, *(line.text for line in lines))
            assert all(labels + [render(words, language) for words in sentences])


def test_bots_and_aids_need_only_the_view_and_leave_the_game_alone(case):
    for turn in played(case)[::2]:
        match = case.load(turn.before)
        decision = next(one for one in match.decisions if one.key == turn.decision.key)
        view = match.view(frozenset({decision.seat}))
        before = msgspec.json.encode(view)
        foreseen = case.game.foresee(case.content, view, decision)
        assert set(foreseen) <= {option.id for option in decision.options}
        assert all(render(words) for words in foreseen.values())
        if case.game.coach:
            case.game.coach(case.content, view, decision)
        case.game.scene(case.content, view)
        for name in case.game.bots:
            decision.accept(consult(bot_named(case.game, name), match, decision, Chance(seed_from(name))).answer)
        assert (msgspec.json.encode(view), saving.dump(match)) == (before, turn.before)


def test_a_game_claims_one_view_exactly_if_no_seat_sees_more_than_a_spectator(case):
    matches = [case.load(turn.before) for turn in played(case)[::5]]
    everybody = frozenset(range(case.seats))
    assert case.game.one_view == all(match.view(everybody) == match.view(frozenset()) for match in matches)


def test_a_game_can_be_ended_at_any_moment(case):
    for turn in played(case)[::7]:
        match = case.load(turn.before)
        match.control(Control("end"))
        assert match.result is not None
        assert match.decisions == []
        assert list(case.game.check(case.load(saving.dump(match)).board)) == []
