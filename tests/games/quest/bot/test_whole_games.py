"""The bot over whole games of a small pack that asks every kind of question."""

from typing import get_args

from app.games.quest.bot.smart import ADVISERS, smart_bot
from app.games.quest.bot.usual import Usual
from app.games.quest.content import effects as fx
from app.games.quest.game import QUEST
from app.games.quest.rules.by_hand.adjusting import AdjustByHand
from app.games.quest.rules.by_hand.lasting import PickByHand
from app.games.quest.rules.dealing import PickHero
from app.games.quest.rules.ending import DeclareOutcome
from app.games.quest.steps import Question
from app.games.quest.view import copy_of
from app.kernel.bots import consult, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.records import members_of
from app.kernel.setups import Setup
from app.kernel.words import render

from ..small_cards import action, discovery, enemy, gear, hero, location, nemesis, on, pack_of, quest

FIGHTS = ["advance", "inflict"]
CARDS = {kind: action(2) for kind in ("attack", "explore", "rest", "aid")}
FORK = fx.Choose(
    (fx.Branch("Push", (fx.Wound(amount=2), fx.GainProgress(3))), fx.Branch("Wait", (fx.ExhaustEnemy("any"),)))
)
PACK = pack_of(
    enemy("rat", health=2, bar=FIGHTS, copies=4),
    enemy("snake", health=2, bar=[*FIGHTS, "daze"], copies=3, triggers=[on("attacks", fx.LoseTokens())]),
    enemy("wolf", attack=2, bar=["hunt", "inflict"], copies=3),
    nemesis(health=10, attack=2, bar=FIGHTS, quest_only=True, triggers=[on("nemesis_symbol", fx.Wound())]),
    *(location(explore=6, face_up=2, face_down=1) for _ in range(3)),
    discovery("fork", FORK),
    discovery("chest", fx.Treasure(), copies=2),
    discovery("thief", fx.LoseGear(), fx.LoseTokens()),
    discovery("altar", fx.May((fx.Wound(), fx.GainTokens(amount=3)))),
    *(gear(kind="weapon", passives=[{"action": "attack", "dice": 1}]) for _ in range(3)),
    *(gear(use=[fx.Heal(amount=3)]) for _ in range(6)),
    *(gear(use=[fx.Damage("any", 2)]) for _ in range(6)),
    quest(
        nemeses=["boss"],
        stages=[{"standard": 10, "locations": ["random"] * 3}],
        triggers=[on("arrive", fx.Summon(), when=["last_location"])],
        peril={"track": ["plain"] * 11 + ["red"], "effects": {"red": [fx.LoseQuest()]}},
        victory={"when": ["nemesis_defeated"], "at_once": True},
        outfit={"capacity": 2, "gear": 2},
    ),
    warden=hero(health=[18, 13, 10], **CARDS | {"attack": action(2, passives=[{"targets": 1}])}),
    scout=hero(health=[18, 13, 10], ready="explore", **CARDS | {"attack": action(2, passives=[{"ranged": True}])}),
    nurse=hero(health=[18, 13, 10], ready="aid", **CARDS | {"rest": action(2, after=[fx.Heal("any")])}),
    brute=hero(health=[18, 13, 10], ready="attack", **CARDS),
)


def new_match(seed):
    return Match.start(QUEST, PACK, Setup("errand", (None,) * (2 + seed % 3)), seed_from(seed))[0]


def positions(seeds):
    """Every decision of random players' quests and the supply phases after them, while it is open."""
    for seed in seeds:
        match, chance = new_match(seed), Chance(seed_from(f"play {seed}"))
        yield from _stroll(match, chance)
        setup = Setup("supply", tuple(match.board.table.picks), handover=match.result.handover)
        yield from _stroll(Match.start(QUEST, PACK, setup, seed_from(seed))[0], chance)


def _stroll(match, chance):
    while match.result is None:
        decision = chance.pick(match.decisions)
        yield match, decision
        match.answer(decision.key, consult(random_bot, match, decision, chance).answer)


def test_every_question_has_an_adviser():
    assert {*ADVISERS, PickHero} == set(members_of(Question))


def test_every_effect_has_a_price():
    needs = {fx.If: ((), ()), fx.May: ((),), fx.Choose: ((),), fx.Trial: (1, 1), fx.EachHero: ((),), fx.ToPool: ((),)}
    needs[fx.ByHand] = ("Odd.",)
    worths = {kind: Usual(3, counter=1.0).worth([kind(*needs.get(kind, ()))]) for kind in get_args(fx.Effect)}
    assert {kind for kind, worth in worths.items() if not worth} == {*needs, fx.Boost, fx.ToLair}


def test_every_question_gets_a_legal_answer_and_a_reason_and_the_view_is_left_alone():
    asked = set()
    for match, decision in positions(range(12)):
        view = match.view(frozenset({decision.seat}))
        before = copy_of(view.table)
        advice = smart_bot(PACK, view, decision, Chance(seed_from(0)))
        assert decision.accept(advice.answer) == advice.answer
        assert render(advice.reason).endswith(".")
        assert view.table == before
        asked.add(type(decision.question))
    assert asked == set(members_of(Question)) - {AdjustByHand, PickByHand, DeclareOutcome}, (
        "no built-in card is by hand"
    )


def test_the_advice_is_the_same_however_the_hidden_cards_lie():
    changed = 0
    for match, decision in positions(range(2)):
        before, hidden = consult(smart_bot, match, decision, Chance(seed_from(0))), repr(match.board.secrets)
        QUEST.redeal(match.board, frozenset({decision.seat}), Chance(seed_from(changed)))
        changed += repr(match.board.secrets) != hidden
        assert consult(smart_bot, match, decision, Chance(seed_from(0))) == before
    assert changed > 50


def test_it_picks_heroes_by_chance():
    match = new_match(0)
    picked = {consult(smart_bot, match, match.decisions[0], Chance(seed_from(n))).answer.choice for n in range(40)}
    assert picked == set(PACK.heroes)


def test_it_wins_far_more_often_than_random_play():
    def wins(bot):
        matches = [new_match(seed) for seed in range(9)]
        for seed, match in enumerate(matches):
            for _ in play_out(match, [bot] * 4, Chance(seed_from(f"play {seed}"))):
                pass
        return sum(match.result.ending == "victory" for match in matches)

    assert wins(smart_bot) >= wins(random_bot) + 6
