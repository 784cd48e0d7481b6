"""Links joining and leaving the chain, and the steps of a combat."""

from app.kernel.events import Line
from app.kernel.words import Words, join, say, say_as

from ..content.cards import Pack
from ..state import Link, Named
from ..text.names import name_of, subject_of
from .base import Deed


class LinkAdded(Deed, frozen=True):
    link: Link

    def line(self, content: Pack) -> Line:
        link = self.link
        targets = join(name_of(content, target) for target in link.targets if target)
        if link.kind == "proposal":
            attacker = name_of(content, link.source)
            text = say("Combat is proposed: {attacker} against {defender}.", attacker=attacker, defender=targets)
            return self.told(text, "D19", subject_of(link.source.id))
        deed, rule = self._deed(content)
        if targets.items:
            deed = say("{deed} Target: {targets}.", deed=deed, targets=targets)
        return self.told(deed, rule, subject_of(link.source.id))

    def _deed(self, pack: Pack) -> tuple[Words, str]:
        hero, source = self.who(pack), self.link.source
        card = name_of(pack, source)
        if self.link.kind == "card":
            return say_as("duel", "{hero} plays {card}.", hero=hero, card=card), "D7"
        if self.link.kind == "trigger":
            return say("{card} triggers.", card=card), "D14"
        if source.card in pack.quests:
            return say("{hero} completes {card}.", hero=hero, card=card), "D17"
        if source.card in pack.heroes:
            return say("{hero} uses the hero power.", hero=hero), "D10"
        return say("{hero} uses a power of {card}.", hero=hero, card=card), "D12"


class Lapsed(Deed, frozen=True):
    link: Link

    def line(self, content: Pack) -> Line:
        card = name_of(content, self.link.source)
        if self.link.kind == "proposal":
            text = say("The combat proposed for {card} is no longer legal and does not start.", card=card)
            return self.told(text, "D20", subject_of(self.link.source.id))
        return self.told(say("{card} has no legal target and does nothing.", card=card), "D15")


class Cancelled(Deed, frozen=True):
    card: str
    cause: str

    def line(self, content: Pack) -> Line:
        text = say("{cause} cancels {card}.", cause=content.name(self.cause), card=content.name(self.card))
        return self.told(text, "D13")


class Attacked(Deed, frozen=True):
    attacker: Named
    defender: Named

    def line(self, content: Pack) -> Line:
        attacker, defender = name_of(content, self.attacker), name_of(content, self.defender)
        text = say_as("duel", "{attacker} attacks {defender}.", attacker=attacker, defender=defender)
        return self.told(text, "D21", subject_of(self.attacker.id))


class Protected(Deed, frozen=True):
    protector: Named
    spared: Named

    def line(self, content: Pack) -> Line:
        protector, spared = name_of(content, self.protector), name_of(content, self.spared)
        text = say("{protector} defends in place of {spared}.", protector=protector, spared=spared)
        return self.told(text, "D22", subject_of(self.protector.id))


class Struck(Deed, frozen=True):
    weapon: Named
    attack: int

    def line(self, content: Pack) -> Line:
        weapon = name_of(content, self.weapon)
        text = say("{hero} strikes with {weapon}: +{n} attack.", hero=self.who(content), weapon=weapon, n=self.attack)
        return self.told(text, "D24", subject_of(self.weapon.id))


class CombatBrokeOff(Deed, frozen=True):
    def line(self, content: Pack) -> Line:
        return self.told(say("One of the two has left play, so the combat ends without damage."), "D25")
