"""Whole games with the built-in pack. tests/bench/contests.py has the real figures."""

from app.games.crisis.bot import smart
from app.games.crisis.game import CRISIS
from app.games.crisis.rules.squads import Muster
from app.games.crisis.steps import Question
from app.kernel.bots import consult, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.records import members_of
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content


def start(scenario, seed):
    return Match.start(CRISIS, builtin_content(CRISIS), Setup(scenario, (None, None)), seed_from(seed))[0]


def test_it_beats_the_random_bot_from_either_seat():
    for seat, scenario in enumerate(["quick", "full"]):
        match, bots = start(scenario, seat), [random_bot, random_bot]
        bots[seat] = smart.smart_bot
        list(play_out(match, bots, Chance(seed_from(seat))))
        assert list(match.result.winners) == [seat]


def test_it_has_a_legal_answer_and_a_reason_whatever_others_have_done_before():
    """A bot may take over a seat at any moment, so the random one makes every other choice."""
    match, chance = start("full", "mixed"), Chance(seed_from("mixed"))
    while match.result is None:
        decision = match.decisions[0]
        bot = chance.pick([random_bot, smart.smart_bot])
        advice = consult(bot, match, decision, chance)
        assert bot is random_bot or render(advice.reason).endswith(".")
        match.answer(decision.key, advice.answer)


def test_it_fields_a_squad_that_nobody_could_be_added_to_with_all_its_tactic_cards():
    match = start("full", "squads")
    table = match.board.table
    for _ in play_out(match, [smart.smart_bot] * 2, Chance(seed_from("squads"))):
        if table.phase == "deployment":
            break
    for seat, side in enumerate(table.sides):
        squad = [figure.card for figure in table.figures if figure.seat == seat]
        assert Muster.of(match.board, seat).addable(squad) == []
        assert len(side.tactics) == 5


def test_it_knows_every_question_of_the_game():
    assert [one.__name__ for one in members_of(Question) if one not in vars(smart).values()] == []
