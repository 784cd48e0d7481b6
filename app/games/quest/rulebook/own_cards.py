"""The rules for cards that players have written or entered themselves."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say

OWN_CARDS = Chapter(
    say("Cards of your own"),
    (
        Rule(
            "Q67",
            say("Resolving a card by hand"),
            ruling=say(
                "Where a card says “By hand”, play pauses. The hero it is about, or else the leader, does what the "
                "text says: pick a hero, an enemy, the location, the quest, a deck or the dice, then what happens "
                "to it, and at last “Done”. Each adjustment is logged, and can be undone unless it showed something "
                "new. It works like any other effect: defence prevents wounds, other cards are set off, and the "
                "quest can be won or lost by it. A bot changes nothing, and the odds leave such text out. The card "
                "stays within reach until the end of the next round, to catch up or to put a slip right."
            ),
        ),
        Rule(
            "Q68",
            say("Lasting rules by hand"),
            ruling=say(
                "A card may carry a rule that you have to remember yourselves. It holds while the card is in play "
                "and not used up; on an exploration card, for the rest of the quest. Choose “Apply a card by hand” "
                "before any action, or when you are asked to pick an enemy or to travel. If it matters at other "
                "moments, choose “Pause more often” under “Peril and the quest”: play then also stops after each "
                "roll, before it counts, after each enemy, and at the end of each round."
            ),
        ),
        Rule(
            "Q69",
            say("Winning and losing by hand"),
            ruling=say(
                "If a quest leaves a goal to you, the leader is asked at the end of each round whether it is met, "
                "before any other way of losing is checked. You can also declare it whenever you apply a card by "
                "hand. A bot never declares a victory; from round 50 on, it declares the quest lost."
            ),
        ),
        Rule(
            "Q70",
            say("Cards that never stop"),
            ruling=say(
                "If one line of a card is set off more than 30 times, or the card has more than 500 effects, within "
                "one hero's activation or within another phase, it is stopped. The log names it, its effects lapse "
                "for the rest of that activation or phase, and play goes on."
            ),
        ),
    ),
)
