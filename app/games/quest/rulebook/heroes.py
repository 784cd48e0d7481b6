"""Rules Q12 to Q31: what a hero does in an activation."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say

ACTIVATION = Chapter(
    say("Your activation"),
    (
        Rule(
            "Q12",
            say("Playing a card"),
            text=say(
                "When your activation comes, choose one of your action cards that is still ready. It becomes "
                "exhausted, and you carry out what it says, line by line from the top."
            ),
            ruling=say("If that card is your only option, it is played for you."),
        ),
        Rule(
            "Q13",
            say("The ready symbol"),
            text=say(
                "Playing your card with the ready symbol gets your cards back: once it is finished, all four are "
                "ready again."
            ),
            ruling=say("The table does this for you every time."),
        ),
        Rule(
            "Q14",
            say("A card that you always have"),
            text=say(
                "Enemies and other effects can make you exhaust action cards, but never the one with the ready symbol."
            ),
            ruling=say("You choose which of the others it is."),
        ),
        Rule(
            "Q15",
            say("Gathering dice"),
            text=say(
                "Take as many white dice as your card shows. Then add a black die for every enemy that is engaged "
                "with you and not exhausted, and roll them all."
            ),
            ruling=say(
                "Cards can add or remove white dice, but you always roll at least 1 and at most 30. A bonus for your "
                "next roll waits for your next action."
            ),
        ),
        Rule(
            "Q16",
            say("The faces of the dice"),
            ruling=say(
                "A white die shows a success on two faces. Its other four are a success with a defence, a double "
                "success, a critical and a defence. A black die has three attack symbols, one nemesis symbol and two "
                "blank faces. A pack may bring other dice. When a card has you roll for a number of successes outside "
                "your action's roll, use only the white dice that it names. Criticals roll on, but tokens, bonuses "
                "and conditions play no part."
            ),
        ),
        Rule(
            "Q17",
            say("Spending tokens"),
            text=say(
                "Success tokens lying on the card that you play are sure successes. Decide before you roll how many "
                "of them to spend, from none to all."
            ),
            ruling=say(
                "You are not asked when successes could do nothing for you, such as on a Rest without wounds or at a "
                "location that is already explored, unless a card in play counts them. The tokens stay where they "
                "are."
            ),
        ),
        Rule(
            "Q18",
            say("Criticals"),
            text=say("A critical scores one success and lets you roll the same die once more."),
            ruling=say("Keep going for as long as it shows criticals, and add up everything that it showed."),
        ),
        Rule(
            "Q19",
            say("Enemies strike back"),
            text=say(
                "For every attack symbol that you roll, one of your ready enemies attacks you, the hardest hitter "
                "first. Each attacks once at most, so spare symbols are wasted."
            ),
            ruling=say(
                "An enemy stays ready after such an attack. If equally strong enemies would do different things to "
                "you, you pick which attack."
            ),
        ),
        Rule(
            "Q20",
            say("Defence"),
            text=say(
                "Add up the attack values of all who attack you: that is how many wounds you take. Every defence "
                "symbol of your roll stops one wound during this action, except as in Q22."
            ),
            ruling=say(
                "Defence also stops wounds from other sources, such as your exploration card, but none from before "
                "the roll. What you have not used by the end of the action is gone."
            ),
        ),
        Rule(
            "Q21",
            say("The nemesis symbol"),
            text=say(
                "Deal with nemesis symbols last. One or several, they set off the nemesis effects a single time. It "
                "does not matter where the nemesis is: facing a hero, in the shadows or in its lair."
            ),
            ruling=say(
                "A nemesis is never placed face down. One that has not appeared yet, or has been defeated, does "
                "nothing. Other cards in play may have nemesis effects too."
            ),
        ),
        Rule(
            "Q22",
            say("No defence against a nemesis"),
            text=say("Wounds caused by a nemesis symbol go straight past your defence."),
            ruling=say(
                "That includes a strike, a fourth enemy or a peril effect that the symbol brings about. If it merely "
                "sets off another card's own text, defence works, as it does when a nemesis attacks like any other "
                "enemy."
            ),
        ),
        Rule(
            "Q23",
            say("You go first"),
            ruling=say(
                "Your successes count before any enemy strikes back. So a Rest heals you in time, and an enemy that "
                "you have just defeated cannot attack, although another may use its symbol. With the option “Slain "
                "enemies strike” it still deals its wounds."
            ),
        ),
    ),
)

ACTIONS = Chapter(
    say("The four actions"),
    (
        Rule(
            "Q24",
            say("Explore"),
            text=say(
                "Each success puts one progress on the location. When the dice are dealt with, draw an exploration "
                "card and do what it says."
            ),
            ruling=say(
                "You draw even if you rolled no success, and even if the location needs no more progress. The card "
                "comes before the later lines of your action card."
            ),
        ),
        Rule(
            "Q25",
            say("Rest"),
            text=say("Each success takes one of your wounds away."),
        ),
        Rule(
            "Q26",
            say("Aid"),
            text=say(
                "Name one of the other heroes, then roll. Each success gives them a success token, which they put on "
                "their action cards as they please. A card has room for two."
            ),
            ruling=say(
                "An exhausted card can take tokens too. Tokens that do not fit anywhere are lost. You name the hero "
                "before the first line of your card."
            ),
        ),
        Rule(
            "Q27",
            say("Attack"),
            text=say("Name one of the enemies engaged with you, then roll. Each success deals it one wound."),
            ruling=say("Guard: while this enemy is engaged with you, it must be your target before any other can be."),
        ),
        Rule(
            "Q28",
            say("Ranged attacks"),
            text=say(
                "With a ranged attack you can also aim at enemies in the shadows, even face-down ones, and at those "
                "facing other heroes."
            ),
            ruling=say(
                "Elusive: only the hero that this enemy is engaged with can attack it, once it is face up. Wounds "
                "dealt directly still reach it."
            ),
        ),
        Rule(
            "Q29",
            say("Several targets"),
            text=say("If your attack has more than one target, share its wounds out between them in any way you like."),
            ruling=say(
                "Name as many targets as you can before the roll, and share out afterwards. A target may get nothing. "
                "All the wounds land at the same moment."
            ),
        ),
        Rule(
            "Q30",
            say("Resilience"),
            text=say(
                "An enemy with resilience shrugs off that many of the wounds from an Attack action. It is no help "
                "against a card that simply says that the enemy suffers wounds."
            ),
            ruling=say(
                "Share the wounds out first. Each target then takes its resilience off its own share, anew in every "
                "attack."
            ),
        ),
        Rule(
            "Q31",
            say("Actions that come to nothing"),
            ruling=say(
                "You may play Attack with nothing to hit, or Aid with nobody left to help, and the option warns you "
                "when that is so. Your successes are wasted, but you still roll, enemies still strike back, and the "
                "card's other lines still happen."
            ),
        ),
    ),
)
