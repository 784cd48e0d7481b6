"""Rules D19 to D28: the steps of a combat."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

COMBAT = Chapter(
    say_as("duel", "Combat"),
    (
        Rule(
            "D19",
            say("Proposing a combat"),
            say(
                "As the turn player, name one of your ready heroes or allies as the attacker and an opposing one as "
                "the defender. This proposal is a link on the chain, which both of you may respond to, you first. You "
                "may propose only a legal combat, and only in your action phase, outside combat, on an empty chain."
            ),
            ruling=say(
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
                "When that window has closed, the defending player may exhaust one protector, which is the defender "
                "from now on. The defend step follows at once."
            ),
        ),
        Rule(
            "D23",
            say("Protectors and abilities"),
            say(
                "Taking a defender's place in combat is all that a protector does. It cannot catch an ability's damage."
            ),
        ),
        Rule(
            "D24",
            say("The defend step"),
            say(
                "There is one more priority window. In it, a hero who attacks or defends may strike with a weapon. "
                "Exhaust the weapon and pay its strike cost, and the hero has its attack until the combat ends. That "
                "is not a link, and each hero can do it once a combat."
            ),
        ),
        Rule(
            "D25",
            say("The damage step"),
            say(
                "Attacker and defender each deal damage equal to their attack to the other, provided both are still in "
                "play. No powers or instants can be used in this step. Both deal it at the same moment."
            ),
            ruling=say("If either has left play when a window closes, the combat ends there."),
        ),
        Rule(
            "D26",
            say("Exhausted defenders"),
            say("Being exhausted does not keep a defender from dealing damage, nor a hero from striking."),
        ),
        Rule(
            "D27",
            say_as("duel", "Armour"),
            say(
                "Armour can prevent damage to its hero, whether from combat or from abilities. Using it is not a link. "
                "Exhaust a piece to take its defence off the damage from one source. Several pieces add up, and "
                "defence that is left over is lost."
            ),
            ruling=say("Where saving it could prevent no more later, it is used without asking."),
        ),
        Rule("D28", say("After the combat"), say("The action phase continues, and you may propose another combat.")),
    ),
)
