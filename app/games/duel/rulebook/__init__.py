"""The rules as players read them."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

_FRAME = (
    Rule(
        "D1",
        say("Cards beat rules"),
        say("Where a card and these rules disagree, do what the card says."),
        say("Where one card allows something and another forbids it, it is forbidden."),
    ),
    Rule(
        "D2",
        say("Your deck"),
        ruling=say(
            "Bring one hero, who begins in play with 25 to 30 health, and 60 to 200 other cards; in the short format, "
            "30 are enough. No card may be there more than four times. A card that names a class or a faction needs "
            "a hero of that class or faction."
        ),
    ),
    Rule(
        "D3",
        say("Before the first turn"),
        ruling=say(
            "The winner of a toss says who starts. Each of you draws seven cards and may, once, shuffle them back and "
            "draw seven anew. You never see the opponent's hand or face-down resources, nor the order of any deck."
        ),
    ),
    Rule(
        "D4",
        say("The phases of a turn"),
        ruling=say(
            "In the start phase, ready all your cards and draw one; in the very first turn nobody draws. The action "
            "phase and the end phase follow, and each of the three has a priority window. Last, with no window, "
            "discard down to seven cards, and whatever lasts “this turn” ends."
        ),
    ),
    Rule(
        "D5",
        say("Losing the duel"),
        ruling=say(
            "You lose if your hero is destroyed, if you have to draw and your deck is empty, or if you concede. "
            "If both of you lose at the same moment, it is a draw."
        ),
    ),
    Rule(
        "D6",
        say_as("duel", "Resources"),
        ruling=say(
            "Once in your action phase, outside combat and on an empty chain, you may place a card from your hand as "
            "a resource: any card face down, or a quest face up. To pay a cost, exhaust that many resources. They are "
            "picked for you, unless you have to give up one of several quests that need to be ready."
        ),
    ),
)

_CARDS = (
    Rule(
        "D7",
        say("Playing cards"),
        ruling=say(
            "Allies and equipment (weapons, armour and items) stay in play. An ability works once and is discarded, "
            "unless it is ongoing or attached to another card. You may play an instant whenever you have priority; "
            "any other card only in your own action phase, outside combat and on an empty chain. A token is an ally "
            "that an effect makes: it vanishes when it leaves play, and a side with 20 allies gets no more."
        ),
    ),
    Rule(
        "D8",
        say("New allies"),
        ruling=say(
            "An ally can neither attack nor exhaust for its own power unless it has been in play since your latest "
            "turn began. Protecting needs no such wait."
        ),
    ),
    Rule(
        "D9",
        say("Damage and destruction"),
        ruling=say(
            "Damage remains from turn to turn until it is healed. A hero or ally is destroyed once its damage reaches "
            "its health, and an attached ability once its host has left play."
        ),
    ),
    Rule(
        "D10",
        say("The hero's power"),
        ruling=say(
            "Part of its cost is turning the hero over, so you can use it once a game. A hero that is turned over "
            "keeps its health and damage and fights as before, but has no text."
        ),
    ),
    Rule(
        "D11",
        say("Unique cards and slots"),
        ruling=say(
            "If you have two unique cards of one name in play, or more equipment than its slot holds, destroy cards "
            "of your choice among them until that is no longer so. The opponent's cards do not count."
        ),
    ),
    Rule(
        "D29",
        say_as("duel", "Keywords"),
        ruling=say(
            "An Eager ally can attack in the turn in which it arrives. Whoever is Submerged cannot be chosen as the "
            "defender, but may still protect. No protector can step in against a Slippery attacker. An Outranging "
            "attacker takes no damage back. A Warded card cannot be targeted by either side, but can be attacked."
        ),
    ),
)

_CHAIN = (
    Rule(
        "D12",
        say("Paid powers"),
        say(
            "Whenever you have priority you may pay for a power of one of your cards: in either player's turn, in any "
            "phase, in the middle of a combat, and with links waiting on the chain."
        ),
    ),
    Rule(
        "D13",
        say_as("duel", "Priority"),
        say("In every window, and after every link that resolves, the turn player has priority first."),
        say(
            "Cards and powers become links of the chain, and whoever adds one keeps priority. When both pass one "
            "after the other, the newest link resolves or, if there is none, the window closes. You are asked only at "
            "your stops and pass everywhere else. The usual stops ignore powers and instants that touch nothing but "
            "hands, decks and discard piles."
        ),
    ),
    Rule(
        "D14",
        say("Before anybody has priority"),
        ruling=say(
            "First, whatever has to be destroyed is destroyed, again and again until nothing changes. Then the "
            "triggers that have been set off join the chain: the turn player's, then the opponent's, each in the "
            "order in which they were set off. More than 300 links in one turn count as an endless loop, and the "
            "duel is a draw."
        ),
    ),
    Rule(
        "D15",
        say_as("duel", "Targets"),
        ruling=say(
            "Choose all targets and pay all costs as you add a link; without a legal choice for each target, it "
            "cannot be added. When it resolves, it leaves out targets that are no longer legal, and if none is left "
            "it does nothing at all. Costs are never paid back."
        ),
    ),
)

_QUESTS = (
    Rule(
        "D16",
        say("Quests are resources"),
        say("A face-up quest pays for things like any other resource, even for being completed itself."),
        say("An exhausted quest can be completed too, unless exhausting it is part of its cost."),
    ),
    Rule(
        "D17",
        say("Completing a quest"),
        say("You may complete a quest whenever you have priority, no matter whose turn it is."),
        say("Its reward is a link on the chain."),
    ),
    Rule(
        "D18",
        say("Completed quests"),
        say("Turn a completed quest face down. It goes on serving as a resource."),
        say("It is turned as part of the cost, so it cannot be completed twice."),
    ),
)

_COMBAT = (
    Rule(
        "D19",
        say("Proposing a combat"),
        say(
            "As the turn player, name one of your ready heroes or allies as the attacker and an opposing one as the "
            "defender. This proposal is a link on the chain, which both of you may respond to, you first."
        ),
        say(
            "You may propose only a legal combat, and only in your action phase, outside combat, on an empty chain. "
            "A hero whose attack could neither deal damage nor set anything off is not offered as the attacker."
        ),
    ),
    Rule(
        "D20",
        say("A proposal that fails"),
        say(
            "If the combat is not legal any more when the proposal resolves, it never begins. The attacker is not "
            "exhausted for it, and your action phase continues."
        ),
    ),
    Rule("D21", say("The attack step"), say("Exhaust the attacker. A priority window follows.")),
    Rule(
        "D22",
        say_as("duel", "Protecting"),
        say(
            "When that window has closed, the defending player may exhaust one protector, which is the defender from "
            "now on. The defend step follows at once."
        ),
    ),
    Rule(
        "D23",
        say("Protectors and abilities"),
        say("Taking a defender's place in combat is all that a protector does. It cannot catch an ability's damage."),
    ),
    Rule(
        "D24",
        say("The defend step"),
        say("There is one more priority window. In it, a hero who attacks or defends may strike with a weapon."),
        say(
            "Exhaust the weapon and pay its strike cost, and the hero has its attack until the combat ends. That "
            "is not a link, and each hero can do it once a combat."
        ),
    ),
    Rule(
        "D25",
        say("The damage step"),
        say(
            "Attacker and defender each deal damage equal to their attack to the other, provided both are still in "
            "play. No powers or instants can be used in this step."
        ),
        say("Both deal it at the same moment. If either has left play when a window closes, the combat ends there."),
    ),
    Rule(
        "D26",
        say("Exhausted defenders"),
        say("Being exhausted does not keep a defender from dealing damage, nor a hero from striking."),
    ),
    Rule(
        "D27",
        say_as("duel", "Armour"),
        say("Armour can prevent damage to its hero, whether from combat or from abilities. Using it is not a link."),
        say(
            "Exhaust a piece to take its defence off the damage from one source. Several pieces add up, and defence "
            "that is left over is lost. Where saving it could prevent no more later, it is used without asking."
        ),
    ),
    Rule("D28", say("After the combat"), say("The action phase continues, and you may propose another combat.")),
)

RULEBOOK = (
    Chapter(say("The duel"), _FRAME),
    Chapter(say_as("duel", "Cards"), _CARDS),
    Chapter(say("Priority and the chain"), _CHAIN),
    Chapter(say_as("duel", "Quests"), _QUESTS),
    Chapter(say_as("duel", "Combat"), _COMBAT),
)
