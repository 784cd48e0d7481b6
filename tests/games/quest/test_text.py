"""Card text, as it is made from the data."""

from typing import get_args

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast, AtMost, Fact, Foe, Measure, Moment, Not, Per, Who
from app.games.quest.events.heroes import Rolled
from app.games.quest.text.amounts import Reader
from app.games.quest.text.cards import MOMENTS, card_text
from app.games.quest.text.effects import sentences
from app.kernel.words import render

from .small_cards import action, discovery, enemy, gear, hero, location, on, pack_of
from .staging import position

PACK = pack_of(enemy("rat"), gear("lamp"))
NEEDED = {
    fx.ByHand: ("Odd.",),
    fx.ToPool: [("rat",)],
    fx.If: [("leader",), (fx.Heal(),)],
    fx.May: [(fx.Heal(),)],
    fx.Choose: [(fx.Branch("Left", (fx.Heal(),)), fx.Branch("Right"))],
    fx.Trial: [2, 3, (fx.Heal(),)],
    fx.EachHero: [(fx.Heal(),)],
}


def text(*effects, size=None):
    return render(sentences(Reader(PACK, size), effects))


def test_no_two_words_of_the_vocabulary_read_the_same():
    effects = [kind(*NEEDED.get(kind, ())) for kind in get_args(fx.Effect)]
    effects += [fx.Wound(who, 2) for who in get_args(Who)] + [fx.Damage(foe, 2) for foe in get_args(Foe)]
    effects += [fx.GainProgress(Per(measure)) for measure in get_args(Measure)]
    checks = [check for fact in get_args(Fact) for check in (fact, Not(fact))]
    checks += [
        kind(n, of) for of in get_args(Measure) for kind, n in ((AtLeast, 1), (AtLeast, 2), (AtMost, 0), (AtMost, 2))
    ]
    effects += [fx.If((check,), (fx.LowerPeril(),)) for check in checks]
    assert len({text(effect) for effect in effects}) == len(effects)
    assert len({render(MOMENTS[moment]) for moment in get_args(Moment)}) == len(get_args(Moment))


@pytest.mark.parametrize(
    ("effect", "reads"),
    [
        (fx.Wound(), "Suffer 1 wound."),
        (fx.May((fx.Wound(), fx.ExhaustEnemy("each"))), "If you wish, suffer 1 wound, then each enemy gets exhausted."),
        (fx.GainProgress(Per("kills", most=1)), "Gain 1 progress if you defeated an enemy."),
        (fx.Wound("each", 2), "Each hero suffers 2 wounds."),
        (fx.Heal(amount=Per("kills", 2, most=4)), "Heal 2 per enemy you defeated (at most 4)."),
        (fx.Spawn("engaged", 2, "rat"), "Spawn 2 × Rat engaged with you."),
        (fx.Boost(dice=1, defence=Per("engaged")), "Next roll: +1 die and +1 defence per enemy facing you."),
        (fx.Trial(2, 3, otherwise=(fx.Wound(),)), "Roll 2 dice; without 3+ successes: suffer 1 wound."),
        (
            fx.If(("bleeding",), (fx.Cure(),), (fx.Heal(),)),
            "If you are Bleeding: discard Bleeding and Sickened; otherwise: heal 1.",
        ),
    ],
)
def test_an_effect_reads_as_it_acts(effect, reads):
    assert text(effect) == reads


def test_a_number_that_depends_on_the_party_is_filled_in_at_a_table():
    effect = fx.Wound(amount=(1, 2, 3))
    assert [text(effect, size=size) for size in (None, 2, 4)] == [
        "Suffer 1/2/3 wounds.",
        "Suffer 1 wound.",
        "Suffer 3 wounds.",
    ]


def test_a_card_says_when_and_for_whom_each_line_holds():
    pack = pack_of(
        enemy("hag", passives=[{"cannot": ["heal"]}], triggers=[on("defeated", fx.Treasure())]),
        location("bog", passives=[{"action": "explore", "dice": -1}]),
        gear("salve", use=[fx.Heal(amount=3)]),
        warden=hero(attack=action(passives=[{"ranged": True}], before=[fx.Wound()], after=[fx.GainProgress()])),
    )
    lines = {id: [render(line) for line in card_text(Reader(pack), card)] for id, card in pack.cards.items()}
    assert lines["hag"] == ["While you face it: no healing.", "When defeated: Take a treasure."]
    assert lines["bog"] == ["All heroes, Explore: −1 die."]
    assert lines["salve"] == ["Use once: Heal 3."]
    assert lines["warden.attack.basic"] == ["First: Suffer 1 wound.", "Ranged.", "Then: Gain 1 progress."]


def test_the_log_gives_an_exploration_cards_numbers_for_this_party():
    game = position(exploration=[discovery("spring", fx.Heal("each", (4, 3, 2)))]).act("warden", "explore")
    assert "Warden draws “Spring”. Each hero heals 4." in game.log


def test_a_roll_says_whose_ability_and_which_cards_counted():
    pack = pack_of(gear("lamp"), ash=hero())
    rolled = Rolled(hero="ash", white=(), black=(), successes=2, defence=0, helps=("ash", "lamp"))
    assert render(rolled.line(pack).text) == "2 successes (with: Ash's ability, Lamp)."
