"""Random packs, played at random through a quest, a supply phase and a second quest."""

from itertools import islice

import pytest

from app.games.quest.bot.smart import smart_bot
from app.games.quest.events.flow import Ended
from app.games.quest.game import QUEST
from app.games.quest.rules.by_hand.lasting import BY_HAND
from app.kernel.bots import consult, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Runaway
from app.kernel.events import PUBLIC
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from tests.games.staging import audit

from ..staging import assert_a_real_choice
from .random_packs import HEROES, Inventor

MOST_MOVES = 40


def play(pack, setup, chance):
    """The handover at the end. A quest that goes on for too long is given up."""
    match, outcome = Match.start(QUEST, pack, setup, seed_from(chance.below(10**9)))
    audit(match, outcome.events)
    assert_a_real_choice(match)
    limit = None if setup.scenario == "supply" else MOST_MOVES
    for _, _, outcome in islice(play_out(match, [random_bot] * 4, chance), limit):
        audit(match, outcome.events)
        assert_a_real_choice(match)
        assert not any(match.board.hero(decision.seat).defeated for decision in match.decisions)
    if match.result is None:
        outcome = match.control(Control("end"))
    else:
        assert not any(hero.offered for hero in match.board.table.heroes)
    assert isinstance(outcome.events[-1], Ended)
    return match.result.handover


def plays_to_the_end(seed, by_hand=False):
    """Whether it does so without a card that never stops."""
    chance = Chance(seed_from(seed))
    pack = Inventor(chance, by_hand).pack()
    assert list(QUEST.faults(pack)) == []
    assert all(render(line) for listing in QUEST.catalogue(pack) for line in listing.text)
    roles, handover = HEROES[: 2 + seed % 3], None
    options = {name: chance.pick(["on", "off"]) for name in ("auto_enemies", "slain_strike")}
    try:
        for scenario in ("errand", "supply", "errand"):
            handover = play(pack, Setup(scenario, roles, options, handover), chance)
    except Runaway:
        return False
    return True


@pytest.mark.parametrize(("first_seed", "by_hand"), [(0, False), (8, False), (16, True), (24, True)])
def test_no_pack_without_faults_crashes_the_rules(first_seed, by_hand):
    # Random cards can set each other off for ever. Such games must stay the exception.
    assert sum(plays_to_the_end(seed, by_hand) for seed in range(first_seed, first_seed + 8)) >= 6


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_and_the_odds_cope_with_cards_by_hand(seed):
    chance = Chance(seed_from(seed))
    pack = Inventor(chance, by_hand=True).pack()
    match, _ = Match.start(QUEST, pack, Setup("errand", HEROES[:2]), seed_from(seed))
    for _ in range(MOST_MOVES):
        for decision in match.decisions[:1]:
            assert all(map(render, QUEST.foresee(pack, match.view(PUBLIC), decision).values()))
            advice = consult(smart_bot, match, decision, chance)
            assert decision.accept(advice.answer).choice != BY_HAND
            match.answer(decision.key, consult(random_bot, match, decision, chance).answer)
