import pytest

from app.games.clans.content.vocabulary import Bonus, Effect
from app.games.clans.events.gains import GloryChanged
from app.games.clans.text.cards import card_text
from app.kernel.words import render

from ..small_cards import battle, small_pack, upgrade
from ..staging import BLUE, GREEN, RED, clan, position


def does(*effect):
    return {"effects": (Effect(*effect),)}


def fought(red, *others, province="one", **cards):
    game = position(red, *others, **cards)
    game.do(RED, f"pillage:{province}")
    return game


@pytest.mark.parametrize(
    ("bonus", "province", "boosts"),
    [
        (Bonus(2), "one", [2, 2]),
        (Bonus(2, when="attacking"), "one", [2, 0]),
        (Bonus(2, when="defending"), "one", [0, 2]),
        (Bonus(2, when="alone"), "one", [2, 0]),
        (Bonus(2, when="outnumbered"), "one", [2, 0]),
        (Bonus(2, when="centre"), "one", [0, 0]),
        (Bonus(2, when="centre"), "centre", [2, 2]),
        (Bonus(2, when="doomed"), "one", [0, 0]),
        (Bonus(2, when="doomed"), "six", [2, 2]),
        (Bonus(2, "own"), "one", [2, 4]),
        (Bonus(2, "rivals"), "one", [4, 2]),
        (Bonus(1, "dead"), "one", [3, 0]),
        (Bonus(1, "quests"), "one", [0, 1]),
        (Bonus(1, "provinces"), "one", [1, 1]),
    ],
)
def test_a_bonus_counts_and_asks_what_it_says(bonus, province, boosts):
    red = clan(**{province: "leader"}, fjord34="ship", dead=["warrior"] * 3, cards=["trick"])
    blue = clan(**{province: "warrior warrior"}, quests=["die"], cards=["trick"])
    game = fought(red, blue, province=province, trick=battle(0, bonus=bonus))
    assert [side.boost for side in game.table.last_battle.sides] == boosts


@pytest.mark.rule("C19", "C25")
def test_an_upgrade_s_bonus_counts_once_where_its_figure_is_and_never_for_quests():
    cards = {
        slot + "_card": upgrade(slot, 1, bonus=Bonus(n)) for slot, n in (("warrior", 1), ("leader", 2), ("clan", 4))
    }
    game = fought(clan(one="warrior warrior", five="leader", upgrades=list(cards)), clan(one="leader"), **cards)
    assert (game.table.last_battle.sides[0].strength, game.board.might(RED, "one")) == (2 + 1 + 4, 2)


@pytest.mark.rule("C25", "C26")
@pytest.mark.parametrize(("moment", "glory"), [("reveal", [2, 4]), ("won", [2, 0]), ("lost", [0, 4])])
def test_a_battle_card_acts_at_its_moment_and_counts_the_fallen(moment, glory):
    red, blue = clan(one="leader", cards=["trick"]), clan(one="warrior warrior", cards=["trick"])
    game = fought(red, blue, trick=battle(0, **does(moment, "glory", 2, "own")))
    assert [one.glory.get("cards", 0) for one in game.clans] == glory


@pytest.mark.rule("C25")
def test_an_upgrade_that_is_played_in_a_battle_has_no_text():
    game = fought(
        clan(one="leader", cards=["skalds"]), clan(one="warrior"), skalds=upgrade("clan", 1, **does("won", "glory"))
    )
    assert game.clans[RED].glory == {"battle": 3}


@pytest.mark.parametrize(("blue", "scores"), [("leader", [3, 0]), ("warrior", [0, 0])])
def test_losing_on_purpose_steals_no_more_than_the_winner_has_and_nothing_in_a_tie(blue, scores):
    game = fought(clan(one="warrior", cards=["verse"]), clan(one=blue), verse=battle(0, **does("lost", "steal", 5)))
    assert [one.score for one in game.clans] == scores
    assert game.hands[RED].cards == ["verse"]


@pytest.mark.rule("C12")
def test_rage_from_a_card_brings_a_clan_back_and_draining_stops_at_zero():
    spite = battle(0, effects=(Effect("lost", "rage", 2), Effect("lost", "drain", 9)))
    game = fought(clan(one="leader"), clan(rage=0, one="warrior", cards=["spite"]), clan(), spite=spite)
    assert ([one.rage for one in game.clans], game.awaited) == ([0, 2, 6], [BLUE])


@pytest.mark.rule("C25")
def test_warriors_are_slain_before_the_totals_and_a_clan_without_figures_fights_on():
    red, blue = clan(one="warrior", cards=["trap"]), clan(one="warrior", cards=["plus3"])
    game = fought(red, blue, clan(one="warrior", fjord12="ship"), trap=battle(0, **does("reveal", "slay", 2)))
    assert [side.total for side in game.table.last_battle.sides] == [1, 3, 2]
    assert (game.table.last_battle.winner, game.clans[BLUE].dead) == (BLUE, ["warrior"])


@pytest.mark.rule("C25", "C26")
def test_silence_takes_the_text_of_rival_battle_cards_but_not_their_strength_or_upgrades():
    cards = {
        "fog": battle(5, powers=("silences",), **does("won", "glory", 1)),
        "trick": battle(1, bonus=Bonus(9), **does("lost", "glory", 7)),
        "keeners": upgrade("clan", 1, **does("lost", "glory", 2)),
    }
    game = fought(
        clan(one="warrior", cards=["fog"]), clan(one="warrior", cards=["trick"], upgrades=["keeners"]), **cards
    )
    assert [side.total for side in game.table.last_battle.sides] == [6, 2]
    assert [one.glory["cards"] for one in game.clans] == [1, 2]


@pytest.mark.rule("C27")
@pytest.mark.parametrize(
    ("cards", "winner"),
    [(("plus1", "nerve", "plus0"), BLUE), (("nerve", "nerve", "plus0"), None), (("plus2", "plus2", "nerve"), None)],
)
def test_a_tie_is_won_by_the_only_tied_clan_that_can(cards, winner):
    game = fought(*(clan(one="warrior", cards=[card]) for card in cards), nerve=battle(1, powers=("wins_ties",)))
    assert game.table.last_battle.winner == winner


@pytest.mark.rule("C25", "C27")
def test_in_a_tie_the_texts_about_losing_act_for_all_from_the_pillager_to_the_left():
    sides = (clan(rage=int(seat == BLUE), one="warrior", cards=["dirge"]) for seat in range(3))
    game = position(*sides, dirge=battle(0, **does("lost", "glory")))
    game.do(BLUE, "pillage:one")
    assert [event.by.seat for event in game.told(GloryChanged)] == [BLUE, GREEN, RED]


@pytest.mark.rule("C16")
@pytest.mark.parametrize(
    ("red", "province", "warriors"),
    [({}, "two", 4), ({"steps": {"horns": 4}}, "five", 3), ({"dead": ["warrior"] * 6}, "two", 2)],
)
def test_mustering_stops_at_the_horns_the_villages_and_the_reserve(red, province, warriors):
    mates = upgrade("warrior", 1, **does("invade", "muster", 9))
    game = position(clan(upgrades=["mates"], **red), clan(), mates=mates)
    game.do(RED, "invade:warrior", province)
    assert game.clans[RED].forces == {province: ["warrior"] * warriors}


def test_a_monster_acts_when_it_invades_and_not_when_another_figure_does():
    hag = upgrade("monster", 2, **does("invade", "slay"))
    game = position(clan(cards=["hag"]), clan(rage=0, one="warrior warrior"), hag=hag)
    game.do(RED, "upgrade:hag", "one", "invade:leader", "one")
    assert game.clans[BLUE].dead == ["warrior"]


def test_a_card_can_raise_a_stat_of_one_s_choice():
    game = fought(clan(one="leader", cards=["deed"]), clan(one="warrior"), deed=battle(0, **does("won", "raise", 2)))
    game.do(RED, "horns", "axes")
    assert (game.clans[RED].steps, game.clans[RED].score) == ({"rage": 1, "axes": 1, "horns": 1}, 3)


@pytest.mark.rule("C12", "C28", "C32", "C34", "C35")
@pytest.mark.parametrize(
    ("moment", "per", "glory"),
    [("reward", "own", 1), ("quest", None, 1), ("doom", "own", 2), ("return", "dead", 3), ("action_phase", None, 1)],
)
def test_a_clan_upgrade_acts_at_its_moment(moment, per, glory):
    red = clan(one="leader", six="warrior warrior", dead=["ship"], quests=["rule_a", "die"], upgrades=["custom"])
    game = fought(red, clan(), custom=upgrade("clan", 1, **does(moment, "glory", 1, per)))
    game.finish_age()
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert [one.glory.get("cards") for one in game.clans] == [glory, None]


def test_powers_change_prices_and_who_hears_a_call():
    cards = {
        "forge": upgrade("clan", 1, powers=("cheaper_upgrades",)),
        "harpy": upgrade("monster", 3, powers=("roams", "invades_free")),
    }
    game = position(clan(upgrades=["forge"], cards=["harpy"]), clan(rage=0), clan(one="warrior"), **cards)
    game.do(RED, "upgrade:harpy", "stay")
    game.do(GREEN, "invade:ship", "fjord12")
    game.do(RED, "invade:harpy", "five")
    game.do(GREEN, "pillage:one")
    assert (game.clans[RED].rage, game.options(RED)) == (4, ["five:harpy", "stay"])


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            battle(1, bonus=Bonus(2, "own", "defending")),
            "+2 strength for each of your figures there if you are not the pillager.",
        ),
        (battle(0, **does("lost", "steal", 2)), "If you lose: take 2 glory from the winner."),
        (
            upgrade("monster", 2, **does("invade", "slay")),
            "When this monster invades: each rival there loses a warrior.",
        ),
        (upgrade("warrior", 2, powers=("invades_free",)), "Each of your warriors invades for free."),
        (upgrade("ship", 2, powers=("wins_ties",)), "While your ship is in a battle: you win a tie."),
        (
            upgrade("clan", 1, **does("return", "glory", 2, "dead")),
            "Before the dead return: gain 2 glory for each of your dead.",
        ),
    ],
)
def test_the_text_says_what_the_card_does(card, text):
    assert [render(line) for line in card_text(small_pack(card=card), "card")] == [text]
