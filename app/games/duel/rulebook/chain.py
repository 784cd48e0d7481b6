"""Rules D12 to D15: priority and the chain."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

CHAIN = Chapter(
    say("Priority and the chain"),
    (
        Rule(
            "D12",
            say("Paid powers"),
            say(
                "Whenever you have priority you may pay for a power of one of your cards: in either player's turn, in "
                "any phase, in the middle of a combat, and with links waiting on the chain."
            ),
        ),
        Rule(
            "D13",
            say_as("duel", "Priority"),
            say(
                "In every window, and after every link that resolves, the turn player has priority first. Cards and "
                "powers become links of the chain, and whoever adds one keeps priority. When both pass one after the "
                "other, the newest link resolves or, if there is none, the window closes."
            ),
            ruling=say(
                "You are asked only at your stops and pass everywhere else. The usual stops ignore powers and instants "
                "that touch nothing but hands, decks and discard piles."
            ),
        ),
        Rule(
            "D14",
            say("Before anybody has priority"),
            say(
                "First, whatever has to be destroyed is destroyed, again and again until nothing changes. Then the "
                "triggers that have been set off join the chain: the turn player's, then the opponent's."
            ),
            ruling=say(
                "Each player's triggers join in the order in which they were set off. More than 300 links in one turn "
                "count as an endless loop, and the duel is a draw."
            ),
        ),
        Rule(
            "D15",
            say_as("duel", "Targets"),
            say(
                "Choose all targets and pay all costs as you add a link; without a legal choice for each target, it "
                "cannot be added. When it resolves, it leaves out targets that are no longer legal, and if none is "
                "left it does nothing at all. Costs are never paid back."
            ),
            ruling=say("One card may be chosen for several targets of a link."),
        ),
    ),
)
