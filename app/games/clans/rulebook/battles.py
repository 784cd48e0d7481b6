"""Rules C22 to C30: pillage and battle."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

PILLAGE = Chapter(
    say("Pillage and battle"),
    (
        Rule(
            "C22",
            say_as("clans", "Pillaging"),
            say("Pillaging is an action, and costs no rage."),
            say(
                "You need a figure in the province or a ship in its fjord. It must stand, and be unpillaged in this "
                "age."
            ),
        ),
        Rule(
            "C23",
            say("The call to battle"),
            say(
                "Starting to the pillager's left, each clan may move in one figure from a neighbouring province. That "
                "is free, and needs no rage."
            ),
            say(
                "The call goes round until everybody in a row has sent nobody, or the villages are full. Having sent "
                "nobody once, you may still send a figure later."
            ),
        ),
        Rule(
            "C24",
            say("Pillaging unopposed"),
            say(
                "If no other clan is there after the call, you take the reward. Without a battle your axes earn "
                "nothing."
            ),
        ),
        Rule(
            "C25",
            say("Battle cards"),
            say(
                "Otherwise every clan that is there picks a card in secret, and must do so if it holds any. All are "
                "shown at once. A quest or an upgrade adds nothing."
            ),
            say(
                "Texts act from the pillager to the left, a battle card before its owner's upgrades. A clan whose last "
                "figure a card slays fights on with its card. Strength from a text counts in battles, never for quests."
            ),
        ),
        Rule(
            "C26",
            say("Winning a battle"),
            say(
                "Add your card to the strength of your figures. The highest total wins. The losers' figures in the "
                "province and its fjord die, but the losers get their cards back. The winner's card is discarded."
            ),
            say("Texts about winning and losing act last, and count the figures that were there when it was decided."),
        ),
        Rule(
            "C27",
            say("A tied battle"),
            say(
                "If the highest total is shared, everybody in the battle loses: all their figures there die, all cards "
                "go back, and nobody gets the reward or glory for a victory."
            ),
            say("Texts about losing act for all. If two of the tied clans have a card that wins ties, it stays a tie."),
        ),
        Rule(
            "C28",
            say("The reward"),
            say("Only the pillager can take the reward, and only by winning."),
            say("Otherwise the province stays unpillaged, and anybody may try again."),
        ),
        Rule(
            "C29",
            say("Glory for the winner"),
            say("Then the winner, pillager or not, gains as much glory as their axes show. A step just taken counts."),
        ),
        Rule(
            "C30",
            say("A step of rage"),
            say("A step of rage raises the stat. It gives you nothing more to spend until the next age."),
        ),
    ),
)
