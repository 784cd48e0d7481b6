"""Rules Q47 to Q55: wounds, conditions, gear, and how a quest ends."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

WOUNDS = Chapter(
    say("Wounds, conditions and gear"),
    (
        Rule(
            "Q47",
            say_as("being defeated", "Defeat"),
            text=say(
                "With as many wounds as health, or more, a hero or an enemy is defeated. The enemy goes to the "
                "discards, and everything on it is removed."
            ),
            ruling=say(
                "A nemesis is put aside instead, so that it cannot come back. You count as defeating an enemy if your "
                "attack, one of your cards or your exploration card does it, but not if the location, the quest or an "
                "enemy does."
            ),
        ),
        Rule(
            "Q48",
            say("A fallen hero"),
            text=say(
                "If you fall, the others finish the quest without you. You are back on your feet for the supply phase."
            ),
            ruling=say(
                "Your enemies withdraw face up to the shadows. You keep your gear, but lose your tokens, your "
                "conditions and any activations still to come. You activate no enemies and are dealt none. If you "
                "fall during your action, it stops there. If you fall while activating an enemy, it skips what is "
                "left of its bar and is exhausted. Other cards that have already been set off are still finished, "
                "without you."
            ),
        ),
        Rule(
            "Q49",
            say("A fallen leader"),
            ruling=say(
                "While the leader is down, the next hero who still stands does the leader's jobs, and in a party of "
                "three takes the fourth activation. The lead never passes to a fallen hero."
            ),
        ),
        Rule(
            "Q50",
            say("Conditions"),
            text=say(
                "There are three conditions: Empowered, Bleeding and Sickened. You can have them all together, but "
                "none of them twice."
            ),
        ),
        Rule(
            "Q51",
            say("What conditions do"),
            ruling=say(
                "Empowered adds one success and one defence to your next action, and that action's card stays ready. "
                "Then it is over. If you become Empowered during an action, that is for the following one. Bleeding "
                "costs you a wound at the end of each of your activations, which defence does not stop. Sickened "
                "takes away one of your white dice, though never the last. Both end when you finish a Rest, in time "
                "to spare you that wound."
            ),
        ),
        Rule(
            "Q52",
            say("Treasure"),
            text=say(
                "When you find treasure, either draw from the top of the gear deck or help yourself to any gear in "
                "the discards. Equip what you took, or discard it."
            ),
        ),
        Rule(
            "Q53",
            say("What you can carry"),
            text=say(
                "You start a campaign with a capacity of one piece of gear. However far it grows, you can never have "
                "a second armour or a third weapon. There is no such limit for accessories."
            ),
            ruling=say(
                "Accessories take up capacity like anything else. If new gear does not fit, you may discard a piece "
                "to make room. Depleted gear cannot be discarded, by you or by a card."
            ),
        ),
        Rule(
            "Q54",
            say("Depleted gear"),
            text=say("Some gear can be used up. It is then depleted, and you get it back in the supply phase."),
            ruling=say(
                "Until then none of its text applies, but it still takes up room. Gear that you use once is used in "
                "your activation, before you pick your action, and does not cost you that action. No gear restores "
                "itself."
            ),
        ),
        Rule(
            "Q55",
            say("Winning and losing"),
            ruling=say(
                "The quest sheet says how you win. Unless it says “as soon as”, you have to last until the end of the "
                "round. You lose on the spot when the last hero falls or when you agree to give up, and the sheet may "
                "name other ways to lose. If you would win and lose at the same moment, you win. A blow that wins at "
                "once does so before the dying enemy can hurt anybody."
            ),
        ),
    ),
)
