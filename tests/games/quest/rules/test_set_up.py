"""The party, the decks and the start of a quest."""

import msgspec
import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import ACTION_KINDS, Passive
from app.games.quest.events.heroes import Acted
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Member, Party
from app.kernel import saving
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal

from ..small_cards import SUCCESS, action, discovery, enemy, gear, hero, location, nemesis, on, pack_of, quest
from ..staging import position, start

NAMES = ("warden", "scout", "sage", "bard", "monk")


def company(*pieces, **more):
    heroes = {name: hero(health=(20, 14, 10)) for name in NAMES}
    return pack_of(*pieces, location("hall"), quest(), **more, **heroes)


def stage(**fields):
    return quest(stages=[{"locations": ["hall"], **fields}])


@pytest.mark.rule("Q1")
@pytest.mark.parametrize("size", [2, 3, 4])
def test_two_to_four_heroes_set_out(size):
    assert [one.card for one in start(company(), NAMES[:size]).table.heroes] == list(NAMES[:size])


@pytest.mark.rule("Q1")
@pytest.mark.parametrize("heroes", [NAMES[:1], NAMES, ("warden", "warden")])
def test_one_hero_five_heroes_and_twins_are_refused(heroes):
    with pytest.raises(Refusal):
        start(company(), heroes)


@pytest.mark.rule("Q1")
def test_seats_pick_from_the_heroes_that_are_left():
    game = start(company(), (None, "scout", None))
    assert game.options == ["warden", "sage", "bard", "monk"]
    assert game.choose("sage").options == ["warden", "bard", "monk"]
    assert game.choose("monk").table.picks == ["sage", "scout", "monk"]


@pytest.mark.rule("Q1")
def test_there_are_no_more_seats_than_heroes():
    pack = pack_of(location("hall"), quest(), warden=hero(), scout=hero())
    with pytest.raises(Refusal, match="exactly 2 seats"):
        start(pack, (None, None, None))


@pytest.mark.rule("Q2")
@pytest.mark.parametrize(("size", "health"), [(2, 20), (3, 14), (4, 10)])
def test_health_depends_on_the_size_of_the_party(size, health):
    assert {one.health for one in start(company(), NAMES[:size]).table.heroes} == {health}


@pytest.mark.rule("Q2")
@pytest.mark.parametrize(("size", "begins_at"), [(2, 4), (3, 5), (4, 6)])
def test_so_does_the_start_of_the_quests_counter(size, begins_at):
    sheet = quest(counter={"name": "Gate", "icon": "shield", "start": (4, 5, 6)})
    assert start(company(sheet), NAMES[:size]).table.counter == begins_at


@pytest.mark.rule("Q2")
def test_a_fallen_hero_still_counts_towards_the_size():
    trap = quest(triggers=[on("round_start", fx.Wound(amount=(1, 2, 3)))])
    game = position(warden=hero(health=(20, 14, 10)), scout=hero(), sage=hero(wounds=10), quest=trap)
    assert game.hero("warden").health_left == 14 - 2


@pytest.mark.rule("Q2")
@pytest.mark.parametrize(("difficulty", "health", "lurking"), [("easy", 26, 0), ("normal", 20, 0), ("hard", 17, 1)])
def test_the_difficulty_changes_health_and_the_shadows(difficulty, health, lurking):
    difficulties = {"easy": {"health_percent": 130}, "hard": {"health_percent": 83, "extra_face_down": 1}}
    game = start(company(enemy("rat"), stage(standard=2), difficulties=difficulties), difficulty=difficulty)
    assert (game.hero("warden").health, len(game.shadows)) == (health, lurking)


@pytest.mark.rule("Q3")
def test_a_hero_has_four_cards_and_plays_the_version_that_they_know():
    game = position(warden=hero(advanced=["explore"]))
    assert game.options == list(ACTION_KINDS)
    game.act("warden", "explore", white=[SUCCESS, SUCCESS]).act("scout", "explore", white=[SUCCESS])
    assert [one.card for one in game.told(Acted)] == ["warden.explore.advanced", "scout.explore.basic"]


@pytest.mark.rule("Q4", "Q5")
def test_random_enemies_have_the_quests_tier_the_right_rank_and_no_quest_symbol():
    cards = [enemy("rat", copies=3), enemy("ogre", rank="elite"), enemy("wolf", tier=2), nemesis()]
    pack = company(*cards, enemy("envoy", quest_only=True), stage(standard=3, elite=1))
    for seed in range(8):
        assert sorted(start(pack, seed=seed).secrets.enemy_deck) == ["ogre", "rat", "rat", "rat"]


@pytest.mark.rule("Q4")
def test_enemies_that_the_quest_names_leave_fewer_copies_to_add_at_random():
    pack = company(enemy("rat", copies=3), enemy("bat", copies=2), stage(enemies={"rat": 2}, standard=3))
    for seed in range(4):
        assert sorted(start(pack, seed=seed).secrets.enemy_deck) == ["bat", "bat", "rat", "rat", "rat"]


@pytest.mark.rule("Q4", "Q5")
def test_random_locations_have_the_quests_tier_and_no_quest_symbol_and_are_not_met_twice():
    places = [location("cave"), location("mine"), location("deep", tier=2), location("vault", quest_only=True)]
    pack = company(*places, stage(locations=["random", "random", "hall"]))
    games = [start(pack, seed=seed) for seed in range(8)]
    routes = {(game.table.location, *reversed(game.secrets.location_deck)) for game in games}
    assert routes == {("cave", "mine", "hall"), ("mine", "cave", "hall")}


@pytest.mark.rule("Q5")
@pytest.mark.parametrize(
    ("sheet", "pool", "dealt"),
    [
        ({}, (), {"moss", "rope"}),
        ({"add_exploration": ["clue"], "remove_exploration": ["moss"]}, (), {"clue", "rope"}),
        ({"stages": [{"locations": ["hall"], "enemies": {"envoy": 1}}]}, (), {"envoy", "moss", "rope"}),
        ({}, ("clue", "crown", "envoy", "boss"), {"boss", "clue", "crown", "envoy", "moss", "rope"}),
    ],
)
def test_a_card_with_the_quest_symbol_comes_only_from_the_sheet_or_the_pool(sheet, pool, dealt):
    marked = [discovery("clue", quest_only=True), gear("crown", legendary=True), enemy("envoy", quest_only=True)]
    pack = company(*marked, nemesis(), discovery("moss"), gear("rope"), quest(**sheet))
    secrets = start(pack, party=Party((Member("warden"), Member("scout")), pool)).secrets
    assert {*secrets.enemy_deck, *secrets.exploration_deck, *secrets.gear_deck} == dealt


@pytest.mark.rule("Q6")
def test_nobody_learns_of_decks_or_face_down_enemies():
    cards = [enemy("secret_rat"), enemy("secret_bat"), discovery("secret_moss"), gear("secret_rope")]
    sheet = stage(standard=4, locations=["hall", "secret_cave"])
    game = start(company(*cards, location("hall", face_down=2), location("secret_cave"), sheet))
    seen = msgspec.json.encode(game.view) + saving.dump_events(QUEST, game.events)
    assert b"secret" in saving.dump(game.match).replace(b'"secrets"', b"")
    assert b"secret" not in seen
    before = game.view
    QUEST.redeal(game.board, frozenset(), Chance(seed_from(1)))
    assert game.view == before


@pytest.mark.rule("Q6")
def test_every_seat_sees_every_heros_play_area():
    game = position(warden=hero(gear=[gear("rope")], tokens={"aid": 1}))
    assert game.match.view(frozenset({1})).table.heroes[0] == game.hero("warden")


@pytest.mark.rule("Q6")
def test_the_decks_are_shuffled():
    pack = company(*(card() for card in (enemy, discovery, gear) for _ in range(6)), stage(standard=12))
    one, other = start(pack, seed=1).secrets, start(pack, seed=2).secrets
    for deck in ("enemy_deck", "exploration_deck", "gear_deck"):
        assert getattr(one, deck) != getattr(other, deck)


@pytest.mark.rule("Q7")
def test_the_quest_begins_at_its_first_location_with_its_enemies():
    pack = company(enemy("rat", copies=4), location("hall", face_up=2, face_down=1), stage(standard=4))
    game = start(pack)
    assert (game.table.location, game.table.round, game.asked) == ("hall", 1, "warden")
    assert (game.engaged("warden"), game.engaged("scout"), game.shadows) == (["rat"], ["rat"], [None])


@pytest.mark.rule("Q8")
def test_cannot_beats_a_card_that_allows_it():
    archer = hero(attack=action(passives=[Passive(ranged=True)]))
    game = position(warden=archer, shadows=[enemy("rat")], locations=[location(passives=[Passive(cannot=("ranged",))])])
    assert game.act("warden", "attack", white=[SUCCESS]).enemy("rat").wounds == 0


@pytest.mark.rule("Q8")
def test_the_hero_resolving_an_effect_settles_a_tie():
    card = action(after=[fx.Heal("most_wounded")])
    game = position(warden=hero(wounds=2), scout=hero(wounds=2, explore=card), sage=hero(wounds=1)).idle()
    game.act("scout", "explore")
    assert (game.asked, game.options) == ("scout", ["scout", "warden"])
    assert game.choose("warden").wounds == [1, 2, 1]


@pytest.mark.rule("Q8")
def test_without_an_active_hero_the_leader_is_you_and_settles_ties():
    place = location(triggers=[on("location_phase", fx.Become(condition="sickened"), fx.Wound("most_wounded"))])
    game = position(locations=[place], phase="location", leader=1)
    assert (game.asked, game.hero("scout").conditions, game.hero("warden").conditions) == ("scout", ["sickened"], [])


@pytest.mark.rule("Q53")
def test_outside_a_campaign_the_quest_equips_the_party_within_the_limits():
    cards = [gear(kind="armour") for _ in range(6)] + [gear() for _ in range(4)]
    pack = company(*cards, quest(outfit={"advanced": 2, "capacity": 3, "gear": 2}))
    for seed in range(5):
        for one in start(pack, seed=seed).table.heroes:
            assert (one.capacity, len(one.gear), sum(slot.advanced for slot in one.actions.values())) == (3, 2, 2)


@pytest.mark.rule("Q53")
@pytest.mark.parametrize(
    ("party", "reason"),
    [
        (Party((Member("warden", ("wand",)), Member("scout"))), "no card “wand”"),
        (Party((Member("warden"), Member("scout")), pool=("hall",)), "no card “hall”"),
        (Party((Member("warden", ("rope",)), Member("scout", ("rope",)))), "only one “Rope”"),
        (Party((Member("warden", ("rope", "lamp")), Member("scout"))), "more gear than"),
    ],
)
def test_an_impossible_party_is_refused(party, reason):
    with pytest.raises(Refusal, match=reason):
        start(company(gear("rope"), gear("lamp")), party=party)


@pytest.mark.rule("Q55")
def test_the_log_begins_with_the_sheets_goals_and_rules():
    sheet = quest(defeat=[{"when": ["hero_fallen"], "at_once": True}], triggers=[on("explored", fx.Heal("each"))])
    (briefing,) = [
        line for line in start(pack_of(sheet, location("hall"), warden=hero(), scout=hero())).log if "You win" in line
    ]
    assert "You lose as soon as" in briefing
    assert "Each hero heals 1" in briefing


@pytest.mark.rule("Q4")
def test_cards_of_a_lower_tier_stay_out_too():
    cards = [enemy("rat"), enemy("wolf", tier=2), location("cave"), location("deep", tier=2)]
    pack = company(*cards, quest(tier=2, stages=[{"locations": ["random"], "standard": 2}]))
    games = [start(pack, seed=seed) for seed in range(8)]
    assert {(game.table.location, *game.secrets.enemy_deck) for game in games} == {("deep", "wolf", "wolf")}
