"""The tutorial and the expert quest, and the shape of the core pack. Its numbers are free to change."""

from collections import Counter

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import ACTION_KINDS
from app.games.quest.content.walking import parts_of
from app.games.quest.game import QUEST
from app.packs.reading import builtin_content

from ..small_cards import NEMESIS, SUCCESS, discovery, enemy, gear, hero, location, nemesis, on, pack_of, quest
from ..staging import position, start


@pytest.fixture(scope="module")
def core():
    return builtin_content(QUEST)


@pytest.mark.rule("Q16")
def test_the_core_dice(core):
    assert Counter(core.dice.white) == {"success": 2, "success_defence": 1, "double": 1, "critical": 1, "defence": 1}
    assert Counter(core.dice.black) == {"attack": 3, "nemesis": 1, "blank": 2}


@pytest.mark.rule("Q16")
def test_the_faces_are_the_packs():
    dice = {"white": ["double", "double"], "black": ["attack", "attack"]}
    sheet = quest(stages=[{"locations": ["hall"], "standard": 1}])
    game = start(pack_of(location("hall", face_up=1), enemy(), sheet, dice=dice, warden=hero(), scout=hero()))
    game.dice.roll = game.dice.pick
    assert (game.act("warden", "explore").table.progress, game.wounds) == (2, [1, 0])


@pytest.mark.rule("Q2", "Q3")
def test_the_core_heroes(core):
    for card in core.heroes.values():
        assert card.health[0] > card.health[1] > card.health[2]
        assert set(card.actions) == set(ACTION_KINDS)
        assert all(pair.basic != pair.advanced for pair in card.actions.values())
    assert len({card.ready for card in core.heroes.values()}) > 1


@pytest.mark.rule("Q64")
@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_core_tutorial_is_set_up_as_printed(core, size):
    game = start(core, list(core.heroes)[:size], "tutorial")
    for one in game.table.heroes:
        assert one.health == min(core.heroes[one.card].health)
        assert not one.gear
        assert not any(slot.advanced for slot in one.actions.values())
        assert len(game.engaged(one.card)) == 1
    assert game.shadows == [None, None]
    dealt = Counter({id: n for id, n in game.secrets.dealt.items() if id in core.enemies})
    assert (list(dealt.values()), {core.enemies[id].rank for id in dealt}) == ([2, 2, 2], {"standard"})
    common = Counter({id: card.copies for id, card in core.exploration.items() if not card.quest_only})
    assert sorted((common - Counter(game.secrets.exploration_deck)).values()) == [1, 1, 2]
    assert game.board.quest.stages[0].locations == (game.table.location,)
    assert not game.board.locations_left


@pytest.mark.rule("Q64")
def test_a_hard_tutorial_has_no_more_enemies(core):
    assert start(core, list(core.heroes)[:2], "tutorial", difficulty="hard").shadows == [None, None]


@pytest.mark.rule("Q65")
def test_the_tutorial_ignores_nemesis_and_treasure_symbols_and_says_so():
    place = location(triggers=[on("nemesis_symbol", fx.Wound())])
    cards = {"locations": [place], "exploration": [discovery("chest", fx.Treasure())], "gear_deck": [gear()]}
    game = position(warden=hero(engaged=[enemy()]), quest=quest(tutorial=True), **cards)
    game.act("warden", "explore", black=[NEMESIS])
    assert (game.wounds, game.asked, len(game.secrets.gear_deck)) == ([0, 0], "scout", 1)
    assert [event.line(game.pack).rule for event in game.events].count("Q65") == 2


@pytest.mark.rule("Q65")
@pytest.mark.parametrize(("progress", "lurking", "ending"), [(1, 0, "victory"), (0, 0, None), (1, 1, None)])
def test_the_tutorial_is_won_with_the_location_explored_and_no_enemy_left(core, progress, lurking, ending):
    sheet = core.quests["tutorial"]
    assert not sheet.peril.track
    table = {"locations": [location(explore=1)], "progress": progress, "face_down": [enemy()] * lurking}
    assert position(quest=quest(victory=sheet.victory), **table).finish_round().ending == ending


@pytest.mark.rule("Q66")
def test_the_core_expert_quest_has_three_rising_stages_and_a_random_nemesis(core):
    sheet = core.quests["expert"]
    assert sheet.tier is None
    assert not any("expert" in campaign.quests for campaign in core.campaigns.values())
    assert [(stage.tier, stage.locations[0]) for stage in sheet.stages] == [(tier, "random") for tier in (1, 2, 3)]
    for stage, times in zip(sheet.stages, (0, 1, 1), strict=True):
        assert stage.begins.count(fx.Train("each")) == stage.begins.count(fx.GainCapacity("each")) == times
    assert len(sheet.nemeses) > 1
    assert any(isinstance(part, fx.Summon) for _, part in parts_of(sheet))


def descent(seed=0, **second):
    cards = [enemy("rat"), enemy("wolf", tier=2), nemesis("boss"), nemesis("wyrm"), nemesis("stray", health=1)]
    places = [location("cave", explore=1, face_up=1), location("deep", tier=2, face_down=1)]
    stages = [
        {"tier": 1, "standard": 2, "locations": ["random"]},
        {"tier": 2, "standard": 2, "locations": ["random"], **second},
    ]
    pack = pack_of(
        *cards, *places, quest(tier=None, stages=stages, nemeses=["boss", "wyrm"]), warden=hero(), scout=hero()
    )
    return start(pack, seed=seed).act("warden", "explore", white=[SUCCESS]).idle(3)


@pytest.mark.rule("Q66")
def test_a_new_stage_brings_decks_of_its_tier_and_what_its_sheet_promises():
    game = descent(begins=[fx.Train("each"), fx.GainCapacity("each")]).choose("travel").choose("aid").choose("rest")
    assert (game.table.location, game.engaged("warden"), game.secrets.enemy_deck) == ("deep", ["rat"], ["wolf"])
    assert [(one.capacity, one.advanced) for one in game.give_up().party.members] == [(2, ("aid",)), (2, ("rest",))]


@pytest.mark.rule("Q66")
def test_one_of_several_nemeses_is_drawn_when_it_is_summoned():
    games = [descent(seed, begins=[fx.Summon()]) for seed in range(6)]
    assert {game.table.nemesis for game in games} == {None}
    assert {game.choose("travel").table.nemesis for game in games} == {"boss", "wyrm"}


@pytest.mark.rule("Q47")
def test_a_later_stage_does_not_bring_a_defeated_nemesis_back():
    stages = [{"enemies": {"stray": 2}, "locations": ["cave"]}] * 2
    cards = [nemesis("stray", health=1), location("cave", explore=1, face_up=2), quest(stages=stages)]
    game = start(pack_of(*cards, warden=hero(), scout=hero()))
    game.act("warden", "attack", white=[SUCCESS]).act("scout", "explore", white=[SUCCESS]).idle(2).choose("travel")
    assert (game.table.stage, game.table.enemies) == (1, [])
