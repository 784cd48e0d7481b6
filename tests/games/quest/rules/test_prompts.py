"""Nobody is asked when there is nothing to choose, and nobody is spared a choice that matters."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast, Passive, Per
from app.games.quest.game import QUEST
from app.kernel import saving
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer

from ..small_cards import ATTACK, BLANK, SUCCESS, action, discovery, enemy, gear, hero, location, on
from ..staging import position

FULL = {"attack": 2, "explore": 2, "rest": 2, "aid": 2}
SWEEP = action(passives=[Passive(targets=1)])


def banning(ban):
    return [location(passives=[Passive(cannot=(ban,))])]


def rats(count):
    return [enemy("rat") for _ in range(count)]


IDLE = {
    "a single target": ("attack", {"engaged": rats(1)}, {}),
    "targets that are alike": ("attack", {"engaged": rats(3)}, {}),
    "two of three alike, and one wound for them": ("attack", {"attack": SWEEP, "engaged": rats(3)}, {}),
    "tokens without a target": ("attack", {"tokens": FULL}, {}),
    "tokens for an unwounded rest": ("rest", {"tokens": FULL}, {}),
    "tokens for a rest that cannot heal": ("rest", {"tokens": FULL, "wounds": 3}, {"locations": banning("heal")}),
    "tokens at an explored location": ("explore", {"tokens": FULL}, {"progress": 20}),
    "tokens where there is no progress": ("explore", {"tokens": FULL}, {"locations": banning("progress")}),
    "tokens to aid a hero without room": ("aid", {"tokens": FULL}, {"scout": hero(tokens=FULL)}),
    "one card with room for tokens": ("aid", {}, {"scout": hero(tokens={**FULL, "rest": 0})}),
    "losing every token": (
        "explore",
        {"tokens": {"aid": 1, "rest": 1}, "explore": action(after=[fx.LoseTokens(amount=2)])},
        {},
    ),
    "a tie between plain attackers": ("explore", {"engaged": [enemy("rat"), enemy("bat")]}, {}),
    "a tie between copies of one attacker": (
        "explore",
        {"engaged": [enemy("hag", triggers=[on("attacks", fx.Wound())])] * 2},
        {},
    ),
    "healing the only wounded hero": ("explore", {"wounds": 1, "explore": action(after=[fx.Heal("any")])}, {}),
    "exhausting a card that is about to be readied": ("rest", {"rest": action(after=[fx.ExhaustAction()])}, {}),
    "whom to heal where nobody can": (
        "explore",
        {"wounds": 1, "explore": action(after=[fx.Heal("any")])},
        {"scout": hero(wounds=1), "locations": banning("heal")},
    ),
}


@pytest.mark.rule("Q17", "Q19", "Q26", "Q27")
@pytest.mark.parametrize("case", IDLE)
def test_nobody_is_asked_about(case):
    kind, warden, table = IDLE[case]
    game = position(warden=hero(**warden), **table)
    game.dice.load([SUCCESS], [ATTACK, BLANK])
    assert (game.choose(kind).asked, game.question) == ("scout", "PickAction")


@pytest.mark.rule("Q17")
@pytest.mark.parametrize(
    "warden",
    [
        {"rest": action(after=[fx.GainProgress(Per("successes"))])},
        {"triggers": [on("after_action", fx.GainProgress(2), when=[AtLeast(2, "successes")])]},
    ],
)
def test_tokens_can_be_spent_for_a_card_that_counts_successes(warden):
    assert position(warden=hero(tokens=FULL, **warden)).act("warden", "rest", 2).table.progress == 2


@pytest.mark.rule("Q17")
@pytest.mark.parametrize(
    ("kind", "warden", "table"),
    [
        ("rest", {"wounds": 1}, {}),
        ("explore", {}, {"progress": 19}),
        ("aid", {}, {"scout": hero(tokens={**FULL, "rest": 1})}),
        ("attack", {"engaged": rats(1)}, {}),
        ("rest", {"gear": [gear("orb", by_hand="Successes count.")]}, {}),
        ("rest", {"rest": action(after=[fx.ByHand("Successes count.")])}, {}),
    ],
)
def test_tokens_are_offered_whenever_one_success_may_do_something(kind, warden, table):
    assert position(warden=hero(tokens=FULL, **warden), **table).choose(kind).question == "SpendTokens"


@pytest.mark.rule("Q12")
def test_a_hero_with_one_ready_card_plays_it_unasked():
    game = position(warden=hero(exhausted=["attack", "explore", "aid"]))
    assert (game.asked, game.exhausted("warden")) == ("scout", [])


@pytest.mark.rule("Q8")
@pytest.mark.parametrize(
    ("effects", "warden", "table"),
    [
        ([fx.Heal()], {}, {}),
        ([fx.Heal()], {"wounds": 1}, {"locations": banning("heal")}),
        ([fx.GainProgress()], {}, {"locations": banning("progress")}),
        ([fx.Boost(dice=Per("engaged"))], {}, {}),
        ([fx.Wound(), fx.Treasure()], {}, {}),
        ([fx.Spawn(), fx.Cure()], {}, {}),
        ([fx.LoseTokens(amount=2), fx.Become()], {"tokens": {"aid": 1}}, {}),
        ([fx.LoseProgress(2), fx.Become()], {}, {"progress": 1}),
        ([fx.Become(condition="sickened"), fx.GainProgress()], {"conditions": ["sickened"]}, {}),
    ],
)
def test_what_does_no_good_or_cannot_be_paid_in_full_is_not_offered(effects, warden, table):
    branches = (fx.Branch("Try", tuple(effects)), fx.Branch("Leave"))
    card = discovery("shrine", fx.May(tuple(effects)), fx.Choose(branches))
    game = position(warden=hero(gear=[gear("wand", use=effects)], **warden), exploration=[card], **table)
    assert "use:wand" not in game.options
    assert game.act("warden", "explore").asked == "scout"


def random_enemy_phase(seed, auto):
    chance = Chance(seed_from(seed))
    words = ["advance", "inflict", "inflict", "inflict", "bleed", "sicken"] * 2 + ["retreat", "hunt", fx.Heal()]

    def some(count):
        return [enemy(attack=1 + chance.below(3), bar=[chance.pick(words), chance.pick(words)]) for _ in range(count)]

    heroes = {"warden": hero(wounds=chance.below(9), engaged=some(2)), "scout": hero(engaged=some(chance.below(2)))}
    return position(**heroes, shadows=some(chance.below(2)), phase="enemy", rules={"auto_enemies": auto}).match


def endings_of(match):
    """Every way in which the enemy phase can end, and how many questions lead there."""
    table = match.board.table
    if table.phase != "enemy" or table.ending:
        return {repr(([(one.wounds, sorted(one.conditions)) for one in table.heroes], table.enemies))}, 0
    (decision,), branches = match.decisions, []
    for option in decision.options:
        branch = saving.load(QUEST, match.content, saving.dump(match))
        branch.answer(decision.key, Answer((option.id,)))
        branches.append(endings_of(branch))
    return set().union(*(ends for ends, _ in branches)), 1 + sum(asked for _, asked in branches)


@pytest.mark.rule("Q32")
def test_enemies_that_act_by_themselves_never_change_how_the_phase_can_end():
    spared = mattered = 0
    for seed in range(80):
        by_hand, asked = endings_of(random_enemy_phase(seed, auto=False))
        by_themselves, still_asked = endings_of(random_enemy_phase(seed, auto=True))
        assert by_themselves == by_hand, seed
        spared, mattered = spared + (still_asked < asked), mattered + (len(by_hand) > 1)
    assert min(spared, mattered) >= 10


def biters(**first):
    return [enemy(attack=3, bar=["inflict"], **first), enemy(bar=["inflict"])]


@pytest.mark.rule("Q32")
@pytest.mark.parametrize(
    "table",
    [
        {"shadows": biters()},
        {"warden": hero(engaged=biters(attack_bonus=Per("wounds")))},
        {
            "warden": hero(engaged=biters()),
            "shadows": [enemy(bar=["advance"], triggers=[on("engages", fx.Heal("each", 3))])],
        },
    ],
    ids=["who gets which from the shadows", "an attack that grows", "a card that acts in between"],
)
def test_the_order_of_plain_enemies_is_still_asked_where_it_matters(table):
    endings, _ = endings_of(position(**table, phase="enemy", rules={"auto_enemies": True}).match)
    assert len(endings) == 2
