"""What is printed on cards. It needs no table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable, once_per_pack
from app.kernel.catalogue import Listing
from app.kernel.words import Words, join, say, say_as

from ..content.cards import Attack, Body
from ..content.pack import Pack
from ..content.profiles import Profile
from ..content.vocabulary import Element, Power
from ..text.cards import character_notes, crisis_text, one_shot_text, power_heading, rule_text, shard_text, traits
from ..text.names import CRISIS_TYPES, SPEEDS, Term
from .signs import DEFENCE_SIGNS, ELEMENT_SIGNS, SHAPES, SIZE, SPEED, STAMINA, TOKEN_SIGNS

COLOURS = 4
"""As many as the stylesheet has for affiliations."""


class Stat(NamedTuple):
    sign: Sign
    value: Words | int
    guards: Element | None = None


class Strike(NamedTuple):
    attack: Attack
    sign: Sign
    shape: Words | None
    text: Sequence[Words]


class Feat(NamedTuple):
    name: Words
    heading: Words
    text: Words


class Sheet(NamedTuple):
    """One side of a character's card."""

    stats: Sequence[Stat]
    strikes: Sequence[Strike]
    feats: Sequence[Feat]

    def beyond(self, other: "Sheet") -> "Sheet":
        """What this side has and the other has not."""
        return Sheet(
            [one for one in self.stats if one not in other.stats],
            [] if self.strikes == other.strikes else self.strikes,
            [] if self.feats == other.feats else self.feats,
        )


@dataclass(frozen=True, eq=False)
class Face(Printable):
    id: str
    kind: Literal["character", "shard", "tactic", "secure", "extraction", "one-shot"]
    kind_name: Words
    name: Words
    icon: str
    flavour: Words
    caption: Words = ""
    threat: str = ""
    colours: int | None = None
    """Of its first affiliation."""
    text: Sequence[Words] = ()
    traits: Sequence[Term] = ()
    feats: Sequence[Feat] = ()
    """A leadership, or a shard's powers."""
    healthy: Sheet | None = None
    injured: Sheet | None = None
    """A grunt has none."""
    spots: Sequence[tuple[float, float]] = ()
    """A crisis's map, in inches."""
    token: Sign | None = None


@once_per_pack
def faces_of(pack: Pack) -> Mapping[str, Face]:
    faces = {face.id: face for face in (*(_body(pack, id, body) for id, body in pack.bodies.items()), *_others(pack))}
    for id, (shard, bearer) in pack.borne.items():
        faces[id] = replace(faces[shard], id=id, caption=say("Borne by {bearer}", bearer=pack.name(bearer)))
    return faces


def catalogue_of(pack: Pack) -> Sequence[Listing]:
    return [Listing(face.id, face.kind_name, face.name, list(_wording(face)), face) for face in faces_of(pack).values()]


def _wording(face: Face) -> Iterator[Words]:
    yield from face.text
    yield from (words for feat in face.feats for words in (feat.name, feat.text))
    for sheet in filter(None, (face.healthy, face.healthy and face.injured and face.injured.beyond(face.healthy))):
        yield from (words for strike in sheet.strikes for words in (strike.attack.name, *strike.text))
        yield from (words for feat in sheet.feats for words in (feat.name, feat.text))


def _body(pack: Pack, id: str, body: Body) -> Face:
    grunt, character = id in pack.grunts, pack.characters.get(id)
    other = say_as("crisis", "Grunt") if grunt else say_as("crisis", "Form")
    kind = say_as("crisis", "Character") if character else other
    face = Face(
        id,
        "character",
        kind,
        body.name,
        body.icon,
        body.flavour,
        text=character_notes(pack, id),
        traits=traits(body),
        healthy=_sheet(pack.profiles[id, False]),
        injured=None if grunt else _sheet(pack.profiles[id, True]),
    )
    if character is None:
        return face
    caption = join((character.alter_ego, *(pack.affiliations[one].name for one in character.affiliations)), " · ")
    face = replace(face, caption=caption, threat=str(character.threat), colours=_colours(pack, character.affiliations))
    if lead := character.leadership:
        led = say("Leads {affiliation}", affiliation=pack.affiliations[lead.affiliation].name)
        return replace(face, feats=[Feat(lead.name, join((led, power_heading(lead)), " · "), rule_text(lead))])
    return face


def _colours(pack: Pack, affiliations: Sequence[str]) -> int | None:
    return list(pack.affiliations).index(affiliations[0]) % COLOURS if affiliations else None


def _sheet(profile: Profile) -> Sheet:
    stats = [Stat(STAMINA, profile.stamina), Stat(SPEED, SPEEDS[profile.speed]), Stat(SIZE, profile.size)]
    stats += [Stat(sign, profile.defence.against(element), element) for element, sign in DEFENCE_SIGNS.items()]
    strikes = [
        Strike(one, ELEMENT_SIGNS[one.element], SHAPES.get(one.shape), [rule_text(rule) for rule in one.rules])
        for one in (weapon.attack for weapon in profile.weapons)
    ]
    return Sheet(stats, strikes, [_feat(one.rule) for one in profile.powers if isinstance(one.rule, Power)])


def _feat(power: Power) -> Feat:
    return Feat(power.name, power_heading(power), rule_text(power))


def _others(pack: Pack) -> Iterator[Face]:
    for id, shard in pack.shards.items():
        face = Face(id, "shard", say_as("crisis", "Shard"), shard.name, shard.icon, shard.flavour)
        yield replace(
            face, threat=f"+{shard.threat}", text=shard_text(pack, id), feats=[_feat(one) for one in shard.powers]
        )
    for id, tactic in pack.tactics.items():
        face = Face(id, "tactic", say_as("crisis", "Tactic card"), tactic.name, tactic.icon, tactic.flavour)
        only = [pack.affiliations[tactic.affiliation].name] if tactic.affiliation else []
        yield replace(face, caption=join((*only, power_heading(tactic)), " · "), text=[rule_text(tactic)])
    for id, crisis in pack.crises.items():
        face = Face(id, crisis.type, CRISIS_TYPES[crisis.type], crisis.name, crisis.icon, crisis.flavour)
        yield replace(
            face,
            threat=str(crisis.threat),
            text=crisis_text(pack, id),
            spots=crisis.spots,
            token=TOKEN_SIGNS[crisis.token],
        )
    for id, card in pack.one_shots.items():
        face = Face(id, "one-shot", say_as("crisis", "One-shot card"), card.name, card.icon, card.flavour)
        yield replace(face, threat=f"{card.threat:+}".replace("-", "−"), text=one_shot_text(pack, id))
