"""What the words and signs on cards mean."""

from app.games.common.legends import Glossary, Note
from app.kernel.words import say

from ..text.names import ACTIONS, CONDITIONS, KEYWORDS, RANKS, TRAITS

NOTES: dict[str, Note] = {
    "attack": Note(ACTIONS["attack"], say("Pick an enemy engaged with you. Each success wounds it once."), "Q27"),
    "explore": Note(ACTIONS["explore"], say("Each success is one progress. Then draw an exploration card."), "Q24"),
    "rest": Note(ACTIONS["rest"], say("Each success heals one of your wounds."), "Q25"),
    "aid": Note(ACTIONS["aid"], say("Pick another hero. Each success gives them a token."), "Q26"),
    "dice": Note(say("Dice"), say("Roll this many white dice, and a black one per ready enemy you face."), "Q15"),
    "ready": Note(say("Ready symbol"), say("After this card, all four of your cards become ready."), "Q13"),
    "ranged": Note(say("Ranged"), say("It can hit any enemy outside a lair, not only your own."), "Q28"),
    "tokens": Note(say("Tokens"), say("Before you roll for this card, spend them for a success each."), "Q17"),
    "spent": Note(say("Exhausted"), say("It cannot be used until it is readied."), "Q12"),
    "numbers": Note(say("Attack and health"), say("It deals the left number, and has the right one left."), "Q47"),
    "bar": Note(say("When activated"), say("In the enemy phase it takes the steps on its card in order."), "Q33"),
    "advance": Note(KEYWORDS["advance"], say("It engages the hero who activates it."), "Q34"),
    "retreat": Note(KEYWORDS["retreat"], say("It goes to the shadows."), "Q34"),
    "inflict": Note(KEYWORDS["inflict"], say("Its hero, or else whoever activates it, suffers its attack."), "Q35"),
    "hunt": Note(KEYWORDS["hunt"], say("It engages the most wounded hero."), "Q40"),
    "daze": Note(KEYWORDS["daze"], say("Its hero exhausts an action card."), "Q40"),
    "bleed": Note(KEYWORDS["bleed"], say("Its hero becomes Bleeding."), "Q40"),
    "sicken": Note(KEYWORDS["sicken"], say("Its hero becomes Sickened."), "Q40"),
    "guard": Note(TRAITS["guard"], say("While it is engaged with you, your attacks must pick it first."), "Q27"),
    "elusive": Note(TRAITS["elusive"], say("Only the hero it is engaged with can attack it."), "Q28"),
    "relentless": Note(TRAITS["relentless"], say("It follows from the shadows when the party travels."), "Q43"),
    "resilience": Note(say("Resilience"), say("It ignores this many wounds of each Attack action."), "Q30"),
    "nemesis": Note(RANKS["nemesis"], say("A nemesis symbol on a black die sets it off, wherever it is."), "Q21"),
    "weary": Note(say("Exhausted"), say("It adds no black die and does not act until it is readied."), "Q36"),
    "hidden": Note(say("Face down"), say("It is turned up when it is wounded, engages or acts."), "Q37"),
    "health": Note(say("Health"), say("A hero with none left is out for the rest of the quest."), "Q48"),
    "leader": Note(say("Leader"), say("Goes first and decides on travel. The crown moves on each round."), "Q11"),
    "empowered": Note(
        CONDITIONS["empowered"], say("The next action gains a success and a defence, and its card stays ready."), "Q51"
    ),
    "bleeding": Note(CONDITIONS["bleeding"], say("One wound after each of your turns, until you Rest."), "Q51"),
    "sickened": Note(CONDITIONS["sickened"], say("One white die fewer, until after you Rest."), "Q51"),
    "progress": Note(say("Progress"), say("With enough of it the party may travel, in the location phase."), "Q41"),
    "spawn": Note(
        say("New enemies"), say("Face-up ones engage the heroes. Face-down ones lurk in the shadows."), "Q42"
    ),
    "gear": Note(say("Gear"), say("Carry up to your capacity, with at most one armour and two weapons."), "Q53"),
    "depleted": Note(say("Depleted"), say("It does nothing until the supply phase."), "Q54"),
    "peril": Note(say("Peril"), say("The marker moves on each round. The last space fires again and again."), "Q44"),
}

GLOSSARY = Glossary("quest", NOTES)
