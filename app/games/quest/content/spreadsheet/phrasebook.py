"""Reading effects from the words that cards print for them. All other text is resolved by hand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import get_args

from app.games.common.spelling import folded
from app.kernel.words import Language, Words, render

from ...text.amounts import Reader
from ...text.effects import sentences
from .. import effects as fx
from ..cards import DiceFaces, Pack
from ..vocabulary import CONDITIONS, Foe, Who

_AMOUNTS = range(1, 7)
_NOBODY = Reader(Pack(dice=DiceFaces((), ())))
_END_OF_SENTENCE = re.compile(r"[.!]\s+|\n")
_SIGNS = re.compile(r"[-+−–/%?]|\d\D\d")
"""They would be lost in comparing, and may change the meaning."""


def effects_in(text: str, languages: Sequence[Language], *, on_enemy: bool) -> fx.Effects:
    """All of the text or none of it is understood, since one sentence may qualify another."""
    known = _phrasebook(tuple(languages), on_enemy)
    said = [key for sentence in _END_OF_SENTENCE.split(text) if (key := folded(sentence))]
    if said and all(key in known for key in said) and not _SIGNS.search(text):
        return tuple(known[key] for key in said)
    return (fx.ByHand(text),)


def wording(effect: fx.Effect) -> Words:
    return sentences(_NOBODY, (effect,))


@lru_cache(maxsize=4)
def _phrasebook(languages: tuple[Language, ...], on_enemy: bool) -> Mapping[str, fx.Effect]:
    effects = [effect for effect in _simple_effects() if _is_clear(effect, on_enemy)]
    return {folded(render(wording(one), language)): one for one in effects for language in languages}


def _is_clear(effect: fx.Effect, on_enemy: bool) -> bool:
    if on_enemy:
        # Whoever writes "Heal 2" on an enemy may well mean the enemy.
        return not (isinstance(effect, fx.Heal) and effect.hero == "you")
    return not (isinstance(effect, fx.EnemyEffect) and effect.enemy == "self")


def _simple_effects() -> Iterator[fx.Effect]:
    for who in get_args(Who):
        yield from (kind(who, n) for kind in (fx.Wound, fx.Heal, fx.GainTokens, fx.LoseTokens) for n in _AMOUNTS)
        yield from (fx.Become(who, condition) for condition in CONDITIONS)
        yield from (kind(who) for kind in (fx.Cure, fx.ExhaustAction, fx.ReadyAction, fx.Treasure, fx.LoseGear))
    for foe in get_args(Foe):
        yield from (kind(foe, n) for kind in (fx.Damage, fx.Mend) for n in _AMOUNTS)
        yield from (
            kind(foe) for kind in (fx.ExhaustEnemy, fx.ReadyEnemy, fx.Engage, fx.ToShadows, fx.TurnUp, fx.EnemyInflicts)
        )
    for n in _AMOUNTS:
        yield from (fx.GainProgress(n), fx.LoseProgress(n))
        yield from (fx.Spawn("engaged", n), fx.Spawn("shadows", n), fx.Spawn("face_down", n))
    yield from (fx.DrawExploration(), fx.RaisePeril(), fx.LowerPeril())
