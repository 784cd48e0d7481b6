"""Any pack that passes the check can be played: cards are thrown together from the whole vocabulary."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from app.games.duel.content import vocabulary as v
from app.games.duel.game import DUEL
from app.games.duel.text.cards import card_text
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from tests.games.duel.small_cards import LINK, ability, ally, armour, hero, item, quest, weapon
from tests.games.duel.staging import id_of, pack_of

TOKEN = ally("Token", token=True)


class Inventor(Random):
    def one(self, literal):
        return self.choice(get_args(literal))

    def some(self, make, most=1):
        return tuple(make() for _ in range(self.randint(0, most)))

    def target(self):
        return v.Target(self.one(v.Aim), self.choice([None, None, 1]))

    def change(self):
        keywords, cannot = self.some(lambda: self.one(v.Keyword)), self.some(lambda: self.one(v.Ban))
        return {"attack": self.randint(-1, 2), "health": self.randint(-1, 2), "keywords": keywords, "cannot": cannot}

    def effect(self):
        to, amount = self.choice([self.target(), self.one(v.Group)]), self.choice([2, v.Per(self.one(v.Measure))])
        aimed = [kind(to) for kind in (v.Destroy, v.Exhaust, v.Ready, v.SendBack)]
        aimed += [v.Damage(to, amount), v.Heal(to, amount), v.Boost(to, v.Change(**self.change()))]
        plain = [v.Draw(), v.OpponentDiscards(), v.Summon("token"), v.RecoverAlly(), v.GainResource(), v.Cancel(LINK)]
        return self.choice(aimed * 2 + plain)

    def effects(self):
        return (self.effect(), *self.some(self.effect))

    def power(self):
        return v.Power(self.effects(), self.randint(0, 2), self.random() < 0.5, self.random() < 0.2)

    def card(self, name, makers):
        while True:
            card = replace(
                self.choice(makers)(name),
                powers=self.some(self.power, 2),
                triggers=self.some(lambda: v.Trigger(self.one(v.Moment), self.effects())),
                ongoing=self.some(lambda: v.Aura(to=self.one(v.Group), **self.change())),
            )
            if card.kind == "ability":
                card = replace(card, effects=self.some(self.effect, 2), attach=self.choice([None, self.target()]))
            if card.kind not in ("hero", "quest"):
                card = replace(card, instant=self.random() < 0.4, unique=self.random() < 0.3)
            if all(fault.path == ("decks",) for fault in DUEL.faults(pack_of(card, TOKEN))):
                return card


@pytest.mark.parametrize("seed", range(12))
def test_a_sound_pack_plays_to_the_end(seed):
    inventor = Inventor(seed)
    makers = [ally, ally, ability, ability, item, quest, lambda name: weapon(name, 2), lambda name: armour(name, 2)]
    cards = [inventor.card(f"Card{number}", makers) for number in range(15)]
    pack = pack_of(inventor.card("Hero", [hero]), TOKEN, *cards)
    assert all(render(paragraph) for id in pack.cards for paragraph in card_text(pack, id))
    deck = {"hero": 1, **dict.fromkeys(map(id_of, cards), 2)}
    match, _ = Match.start(DUEL, pack, Setup("short", (None, None), lists=(deck, deck)), seed_from(seed))
    for decision, _, outcome in play_out(match, [random_bot, DUEL.bots["smart"]], Chance(seed_from(seed))):
        assert list(DUEL.check(match.board)) == []
        assert len({render(option.label) for option in decision.options}) == len(decision.options)
        assert all(render(event.line(pack).text) for event in outcome.events)
    assert match.result is not None
