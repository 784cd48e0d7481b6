"""What the words and signs on cards mean."""

from dataclasses import dataclass

from app.games.common.printing import Printable
from app.kernel.words import Words, say

from ..text.names import ACTIONS, CONDITIONS, KEYWORDS, RANKS, TRAITS


@dataclass(frozen=True, slots=True)
class Term:
    name: Words
    meaning: Words
    rule: str


GLOSSARY: dict[str, Term] = {
    "attack": Term(ACTIONS["attack"], say("Pick an enemy engaged with you. Each success wounds it once."), "Q27"),
    "explore": Term(ACTIONS["explore"], say("Each success is one progress. Then draw an exploration card."), "Q24"),
    "rest": Term(ACTIONS["rest"], say("Each success heals one of your wounds."), "Q25"),
    "aid": Term(ACTIONS["aid"], say("Pick another hero. Each success gives them a token."), "Q26"),
    "dice": Term(say("Dice"), say("Roll this many white dice, and a black one per ready enemy you face."), "Q15"),
    "ready": Term(say("Ready symbol"), say("After this card, all four of your cards become ready."), "Q13"),
    "ranged": Term(say("Ranged"), say("It can hit any enemy outside a lair, not only your own."), "Q28"),
    "tokens": Term(say("Tokens"), say("Before you roll for this card, spend them for a success each."), "Q17"),
    "spent": Term(say("Exhausted"), say("It cannot be used until it is readied."), "Q12"),
    "numbers": Term(say("Attack and health"), say("It deals the left number, and has the right one left."), "Q47"),
    "bar": Term(say("When activated"), say("In the enemy phase it takes the steps on its card in order."), "Q33"),
    "advance": Term(KEYWORDS["advance"], say("It engages the hero who activates it."), "Q34"),
    "retreat": Term(KEYWORDS["retreat"], say("It goes to the shadows."), "Q34"),
    "inflict": Term(KEYWORDS["inflict"], say("Its hero, or else whoever activates it, suffers its attack."), "Q35"),
    "hunt": Term(KEYWORDS["hunt"], say("It engages the most wounded hero."), "Q40"),
    "daze": Term(KEYWORDS["daze"], say("Its hero exhausts an action card."), "Q40"),
    "bleed": Term(KEYWORDS["bleed"], say("Its hero becomes Bleeding."), "Q40"),
    "sicken": Term(KEYWORDS["sicken"], say("Its hero becomes Sickened."), "Q40"),
    "guard": Term(TRAITS["guard"], say("While it is engaged with you, your attacks must pick it first."), "Q27"),
    "elusive": Term(TRAITS["elusive"], say("Only the hero it is engaged with can attack it."), "Q28"),
    "relentless": Term(TRAITS["relentless"], say("It follows from the shadows when the party travels."), "Q43"),
    "resilience": Term(say("Resilience"), say("It ignores this many wounds of each Attack action."), "Q30"),
    "nemesis": Term(RANKS["nemesis"], say("A nemesis symbol on a black die sets it off, wherever it is."), "Q21"),
    "weary": Term(say("Exhausted"), say("It adds no black die and does not act until it is readied."), "Q36"),
    "hidden": Term(say("Face down"), say("It is turned up when it is wounded, engages or acts."), "Q37"),
    "health": Term(say("Health"), say("A hero with none left is out for the rest of the quest."), "Q48"),
    "leader": Term(say("Leader"), say("Goes first and decides on travel. The crown moves on each round."), "Q11"),
    "empowered": Term(
        CONDITIONS["empowered"], say("The next action gains a success and a defence, and its card stays ready."), "Q51"
    ),
    "bleeding": Term(CONDITIONS["bleeding"], say("One wound after each of your turns, until you Rest."), "Q51"),
    "sickened": Term(CONDITIONS["sickened"], say("One white die fewer, until after you Rest."), "Q51"),
    "progress": Term(say("Progress"), say("With enough of it the party may travel, in the location phase."), "Q41"),
    "spawn": Term(
        say("New enemies"), say("Face-up ones engage the heroes. Face-down ones lurk in the shadows."), "Q42"
    ),
    "gear": Term(say("Gear"), say("Carry up to your capacity, with at most one armour and two weapons."), "Q53"),
    "depleted": Term(say("Depleted"), say("It does nothing until the supply phase."), "Q54"),
    "peril": Term(say("Peril"), say("The marker moves on each round. The last space fires again and again."), "Q44"),
}


class Glossary(Printable):
    terms = GLOSSARY
