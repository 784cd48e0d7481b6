"""Random packs, played at random through a quest, a supply phase and a second quest."""

from itertools import islice

import pytest

from app.games.quest.events.flow import Ended
from app.games.quest.game import QUEST
from app.games.quest.text.amounts import Reader
from app.games.quest.text.cards import card_text
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import RuleFailure
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render

from ..staging import audit
from .random_packs import HEROES, Inventor

MOST_MOVES = 40


def play(pack, setup, chance):
    """The handover at the end. A quest that goes on for too long is given up."""
    match, outcome = Match.start(QUEST, pack, setup, seed_from(chance.below(10**9)))
    audit(match, outcome.events)
    limit = None if setup.scenario == "supply" else MOST_MOVES
    for _, _, outcome in islice(play_out(match, [random_bot] * 4, chance), limit):
        audit(match, outcome.events)
        assert not any(match.board.hero(decision.seat).defeated for decision in match.decisions)
    if match.result is None:
        outcome = match.control(Control("end"))
    else:
        assert not any(hero.offered for hero in match.board.table.heroes)
    assert isinstance(outcome.events[-1], Ended)
    return match.result.handover


def plays_to_the_end(seed):
    chance = Chance(seed_from(seed))
    pack = Inventor(chance).pack()
    assert list(QUEST.faults(pack)) == []
    assert all(render(line) for card in pack.cards.values() for line in card_text(Reader(pack), card))
    roles, handover = HEROES[: 2 + seed % 3], None
    options = {name: chance.pick(["on", "off"]) for name in ("auto_enemies", "slain_strike")}
    try:
        for scenario in ("errand", "supply", "errand"):
            handover = play(pack, Setup(scenario, roles, options, handover), chance)
    except RuleFailure as failure:
        if "steps and was stopped" not in str(failure):
            raise
        return False
    return True


@pytest.mark.parametrize("first_seed", range(0, 24, 8))
def test_no_pack_without_faults_crashes_the_rules(first_seed, monkeypatch):
    # Random cards can set each other off for ever. Such games are stopped sooner here, and must stay the exception.
    monkeypatch.setattr("app.kernel.match.STEP_BUDGET", 2000)
    assert sum(map(plays_to_the_end, range(first_seed, first_seed + 8))) >= 6
