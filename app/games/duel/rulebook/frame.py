"""Rules D1 to D6: decks, turns, resources and the end."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

FRAME = Chapter(
    say("The duel"),
    (
        Rule(
            "D1",
            say("Cards beat rules"),
            say(
                "Where a card and these rules disagree, do what the card says. Where one card allows something and "
                "another forbids it, it is forbidden."
            ),
        ),
        Rule(
            "D2",
            say("Your deck"),
            say(
                "Bring one hero, who begins in play with 25 to 30 health, and at least 60 other cards; in the short "
                "format, 30 are enough. No card may be there more than four times. A card that names a class or a "
                "faction needs a hero of that class or faction."
            ),
            ruling=say("A deck has at most 200 cards."),
        ),
        Rule(
            "D3",
            say("Before the first turn"),
            say(
                "The winner of a toss says who starts. Each of you draws seven cards and may, once, shuffle them back "
                "and draw seven anew. You never see the opponent's hand or face-down resources, nor the order of any "
                "deck."
            ),
        ),
        Rule(
            "D4",
            say("The phases of a turn"),
            say(
                "In the start phase, ready all your cards and draw one; in the very first turn nobody draws. The "
                "action phase and the end phase follow, and each of the three has a priority window. Last, with no "
                "window, discard down to seven cards, and whatever lasts “this turn” ends."
            ),
        ),
        Rule(
            "D5",
            say("Losing the duel"),
            say(
                "You lose if your hero is destroyed, if you have to draw and your deck is empty, or if you concede. If "
                "both of you lose at the same moment, it is a draw."
            ),
        ),
        Rule(
            "D6",
            say_as("duel", "Resources"),
            say(
                "Once in your action phase, outside combat and on an empty chain, you may place a card from your hand "
                "as a resource: any card face down, or a quest face up. To pay a cost, exhaust that many resources."
            ),
            ruling=say(
                "They are picked for you, unless you have to give up one of several quests that need to be ready."
            ),
        ),
    ),
)
