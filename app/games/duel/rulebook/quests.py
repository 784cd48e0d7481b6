"""Rules D16 to D18: quests."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

QUESTS = Chapter(
    say_as("duel", "Quests"),
    (
        Rule(
            "D16",
            say("Quests are resources"),
            say("A face-up quest pays for things like any other resource, even for being completed itself."),
            ruling=say("An exhausted quest can be completed too, unless exhausting it is part of its cost."),
        ),
        Rule(
            "D17",
            say("Completing a quest"),
            say(
                "You may complete a quest whenever you have priority, no matter whose turn it is. Its reward is a link "
                "on the chain."
            ),
        ),
        Rule(
            "D18",
            say("Completed quests"),
            say(
                "Turn a completed quest face down. It goes on serving as a resource. It is turned as part of the cost, "
                "so it cannot be completed twice."
            ),
        ),
    ),
)
