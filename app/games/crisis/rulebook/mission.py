"""From the basics to the end of a round."""

from app.kernel.rulebook import Rule
from app.kernel.words import say, say_as

BASICS = (
    Rule(
        "X1",
        say("What beats what"),
        say(
            "A card overrides these rules, and a crisis overrides other cards. Where one effect allows what another "
            "forbids, it is forbidden. Halves are rounded up. However many sources it has, an effect of one name "
            "reaches a character only once for each trigger."
        ),
    ),
    Rule(
        "X2",
        say_as("crisis", "Characters"),
        say("A character's card has a healthy side, on which it starts, and an injured side."),
        say("Each side gives stamina, speed, size, three defences, attacks and powers. Threat is the same on both."),
    ),
    Rule(
        "X3",
        say_as("crisis", "The dice"),
        say(
            "Criticals and wilds are always successes. So are hits when you attack, and blocks when you defend or "
            "dodge. Nothing can reroll or change a failure."
        ),
        say("The die has a critical, a wild, two hits, a block, two blanks and a failure."),
    ),
    Rule(
        "X4",
        say_as("crisis", "Range"),
        say(
            "Ranges run from 1 to 5 and are measured flat, between the nearest parts of two bases. Everybody is in "
            "range of themselves, and you may measure whenever you like."
        ),
        say(
            "The five ranges are 1, 3, 6, 8 and 10 inches. Short, medium and long are 3.25, 5 and 7.25 inches, and "
            "bases are 35, 50 or 65 mm wide. A pack may change these. Exactly at a range is within it."
        ),
    ),
    Rule(
        "X5",
        say_as("crisis", "Power"),
        say(
            "Every character gains 1 power as a round starts. It holds at most 10 and loses the rest, and it cannot "
            "spend what it does not have."
        ),
    ),
    Rule(
        "X6",
        say_as("crisis", "Powers"),
        say(
            "A character uses active powers in its own activation; one marked as an action also takes an action. A "
            "reactive power can be used once each time its moment comes, in anybody's turn. Innate powers are free "
            "and always work."
        ),
        say("A power or card that could have no effect is not offered."),
    ),
    Rule(
        "X7",
        say_as("crisis", "Leadership"),
        say(
            "After deployment both players choose at once one leader of their squad's affiliation. Its leadership "
            "works for the whole squad while it is on the table, even dazed."
        ),
        say("Every ally has it as if it were a power of its own, and its limits count for the squad as a whole."),
    ),
    Rule(
        "X8",
        say_as("crisis", "Tactic cards"),
        say(
            "Tactic cards lie face up, and each is played once: an active one in your own turn, a reactive one when "
            "its moment comes. Some take an action."
        ),
        say("One character plays the card and pays for it. If it takes an action, that is the one being activated."),
    ),
)

SET_UP = (
    Rule(
        "X9",
        say_as("crisis", "Rosters"),
        say(
            "You bring 10 characters, no two of which share both name and alter ego, 10 different tactic cards, and 5 "
            "different crises of each type: secure and extraction."
        ),
        say("Once both players have a roster, both are open."),
    ),
    Rule(
        "X10",
        say_as("crisis", "The battlefield"),
        say(
            "The table is 36 inches square, with at least 12 pieces of terrain of size 1 to 5, most of them 2 to 4. It "
            "is settled before squads are chosen. Characters stand under an overhang, never on it."
        ),
        say(
            "The players take turns at moving or turning a piece, until both are content or have made 12 moves in "
            "all; in a quick start only if the lobby says so. Pieces never overlap. An overhang gives cover, blocks "
            "nothing and cannot be thrown."
        ),
    ),
    Rule(
        "X11",
        say("Rolling for priority"),
        say(
            "Each player rolls 5 dice, and the most criticals, wilds and hits together win. A tie goes to more "
            "criticals, then more wilds, then more hits, and otherwise is rolled again."
        ),
    ),
    Rule(
        "X12",
        say_as("crisis", "The mission"),
        say(
            "The player with priority names a type and turns up two of their crises of it at random; the other picks "
            "one. Then they swap parts for the other type. The player without priority says which of the two crises "
            "sets the threat limit. The player with priority takes an edge, which is the bottom of both maps, and the "
            "other gets the one opposite. The tokens go where the maps show."
        ),
        say(
            "In a quick start, the secure crisis is drawn from the roster with priority and the extraction from the "
            "other. The lower limit counts, priority has the south, and both get the suggested squad and cards."
        ),
    ),
    Rule(
        "X13",
        say_as("crisis", "One-shot cards"),
        say(
            "If both agree, a one-shot card is laid out after the roll for priority. It adds rules for everybody and "
            "changes the threat limit."
        ),
        say("You agree on it in the lobby."),
    ),
    Rule(
        "X14",
        say_as("crisis", "Squads"),
        say(
            "Each player secretly picks a squad from their roster, within the threat limit, with no alter ego twice. "
            "It may use one affiliation to which more than half of its characters belong."
        ),
        say("A squad has at least one character. Grunts do not count for the affiliation."),
    ),
    Rule(
        "X15",
        say("Taking tactic cards"),
        say(
            "Each takes up to 5 tactic cards from their roster; those of an affiliation only if the squad uses it. "
            "Then squads and cards are shown together."
        ),
    ),
    Rule(
        "X16",
        say_as("crisis", "Deployment"),
        say(
            "Starting with whoever has priority, the players take turns at setting one character down within range 3 "
            "of their edge. They choose their leaders, and then roll for priority once more, for round 1."
        ),
        say(
            "As with every range, any part of the base will do. You may leave the rest of your squad to the table, "
            "which spreads it out before the tokens, still in turns."
        ),
    ),
)

OBJECTIVES = (
    Rule(
        "X17",
        say_as("crisis", "Tokens"),
        say(
            "Civilians, assets, sites and switches are tokens. They have no size and are in nobody's way. A character "
            "within range 1 of one contests it."
        ),
        say("Range is measured to a token's middle."),
    ),
    Rule(
        "X18",
        say_as("crisis", "Securing"),
        say(
            "The side with more healthy characters contesting a token secures it. Only if none is healthy do the "
            "injured ones count, so one healthy character beats two injured. Dazed ones never count."
        ),
    ),
    Rule(
        "X19",
        say_as("crisis", "Interacting"),
        say(
            "Where the crisis allows it, a character may pay 1 power to interact with a token within range 1, once for "
            "each token in an activation. That takes no action. It is how civilians and assets are picked up."
        ),
    ),
    Rule(
        "X20",
        say("Dropping tokens"),
        say(
            "A holder who is dazed, knocked out or removed drops all its tokens, and the opponent places each within "
            "range 2 of it. Nobody may drop one by choice."
        ),
        say("A token cannot be placed on terrain of size 6 or more."),
    ),
    Rule(
        "X21",
        say_as("crisis", "Control"),
        say("A token that you control stays yours, with nobody near it, until the other side takes control."),
    ),
)

ROUNDS = (
    Rule(
        "X22",
        say_as("crisis", "Turns"),
        say(
            "A round has a power phase, an activation phase and a cleanup. Starting with whoever has priority, the "
            "players take turns. In yours you may play tactic cards, and you activate one character that is neither "
            "activated nor dazed. When nobody has one left, the cleanup follows."
        ),
    ),
    Rule(
        "X23",
        say_as("crisis", "Passing"),
        say(
            "You may pass only if, as your turn starts, you have fewer characters left to activate than the opponent. "
            "Grunts do not count. You may still play tactic cards first."
        ),
    ),
    Rule(
        "X24",
        say_as("crisis", "Activation"),
        say(
            "A character has two actions, which may be the same, and on top any that effects grant. It uses powers "
            "and interacts before or after an action, never in the middle of one."
        ),
        say(
            "The actions are moving, attacking, shaking off a condition, and powers or cards that are marked so. An "
            "activation ends after 40 actions, powers, cards and interactions in all."
        ),
    ),
    Rule(
        "X25",
        say_as("crisis", "Cleanup"),
        say(
            "First both crises are scored, for both players at once. Then come the players' effects, and then the "
            "others, in an order that the player with priority picks. Dazed characters lose their damage and "
            "conditions and turn to their injured side. Priority is settled, and everybody can be activated again."
        ),
    ),
    Rule(
        "X26",
        say("Passing on priority"),
        say("Priority changes hands only if the player who has it activated the round's last character."),
    ),
)
