"""From moving to winning."""

from app.kernel.rulebook import Rule
from app.kernel.words import say, say_as

MOVEMENT = (
    Rule(
        "X27",
        say_as("crisis", "Advancing"),
        say(
            "A tool as long as the character's speed, or a shorter one, is laid against its base and may bend once, in "
            "the middle. The base ends touching it anywhere. The tool may cross bases, terrain no larger than the "
            "character, and the terrain on which it stands."
        ),
        say("The tool has no width. You only point at the spot, and the table finds a way to lay the tool."),
    ),
    Rule(
        "X28",
        say("Where a base may stand"),
        say("A base never ends on another, partly on terrain, or off the table."),
        say(
            "A figure that must be set down takes the nearest spot that is allowed. A placement that is optional and "
            "has no such spot is not offered."
        ),
    ),
    Rule(
        "X29",
        say_as("crisis", "Climbing"),
        say(
            "A climb is a move action: a short advance as if the character were size 5. Flying and clinging "
            "characters always advance as size 5, at their full speed."
        ),
    ),
    Rule(
        "X30",
        say("Throwing a character"),
        say(
            "It flies straight for the distance given, and stops and collides at the first base or terrain in its "
            "way. The thrower, and the terrain on which it started, are not in the way. If it would hit several things "
            "at once, the thrower picks one."
        ),
        say("It stops unharmed at the table's edge, and backs up to the last spot where it may stand."),
    ),
    Rule(
        "X31",
        say("Pushing and placing"),
        say(
            "A push is a throw without a collision, and ends on the last free spot. A character that is placed goes to "
            "any free spot within the range given, whatever lies between."
        ),
        say(
            "A push or throw that comes along with an attack or another effect may be declined. When a crisis pushes a "
            "character, its opponent picks the direction."
        ),
    ),
    Rule(
        "X32",
        say("Toward and away"),
        say(
            "Such a move stays within 45 degrees to either side of the line between the two. From exactly on top of a "
            "token, every direction will do."
        ),
    ),
)

ATTACKS = (
    Rule(
        "X33",
        say_as("crisis", "Line of sight"),
        say(
            "A character sees another if any straight line from base to base is clear. Characters never block it, and "
            "terrain only if it is larger than the target. Standing on terrain adds its size to one's own, and that "
            "piece does not block the view of whoever stands on it."
        ),
        say("A line that only grazes terrain gives neither sight nor cover."),
    ),
    Rule(
        "X34",
        say_as("crisis", "Attacks"),
        say(
            "An attack has a range, a strength, a cost, and a type that says which defence is rolled: physical, energy "
            "or mystic. Its target is an enemy in range and in sight."
        ),
    ),
    Rule(
        "X35",
        say("The steps of an attack"),
        say(
            "Choose the attack and its target, and resolve what happens on targeting. Pay. Each side gathers its dice, "
            "at least one, and rolls. Add dice for criticals, modify, and compare. Resolve what happens before damage, "
            "deal it, and resolve what happens after the attack. At each step the attacker's effects come first, then "
            "the defender's, then a crisis's."
        ),
        say(
            "Range and sight count as the target is chosen. If either party falls before the roll, or the attacker can "
            "no longer pay, the attack comes to nothing and the action is spent. A pool has at most 20 dice."
        ),
    ),
    Rule(
        "X36",
        say_as("crisis", "Criticals"),
        say("Each critical of the first roll adds one die. Criticals on added, rerolled or changed dice add none."),
    ),
    Rule(
        "X37",
        say("Modifying dice"),
        say(
            "First each modifies their own dice, the attacker first; then each the other's, the attacker first. One "
            "ability rerolls a die only once. A die that counts as something else is not changed."
        ),
        say(
            "The table picks the dice: your own misses, and the other side's successes, first those whose symbols the "
            "attack needs. An attacker with rerolls to spare is asked whether to risk successes for a missing symbol."
        ),
    ),
    Rule(
        "X38",
        say("Damage and symbols"),
        say(
            "The damage is the attacker's successes less the defender's. Even without any, other effects may apply. A "
            "rule that names symbols applies if the final attack roll shows at least those."
        ),
    ),
    Rule(
        "X39",
        say_as("crisis", "Cover"),
        say(
            "A defender has cover if it is within range 1 of terrain at least its size, a line from the attacker "
            "crosses that terrain, and the attacker is not within range 2. It may then change one die, but not a "
            "failure, to a block. Cover from a card has no conditions but the card's."
        ),
        say("The die is changed after the defender's rerolls. Terrain on which either party stands gives no cover."),
    ),
    Rule(
        "X40",
        say("Beams and areas"),
        say(
            "A beam attacks every enemy in sight that its straight tool touches, and an area attack every enemy in "
            "sight and range. Allies are safe. It is measured and paid for once, and resolved target by target in any "
            "order. It ends if the attacker is dazed or knocked out."
        ),
        say("The tool is as wide as range 1 is long."),
    ),
)

DAMAGE = (
    Rule(
        "X41",
        say("Destroying terrain"),
        say(
            "Terrain can be thrown and destroyed, unless it is fixed or a crisis makes it so. Whoever stood on it is "
            "set down on the spot. Terrain of size 6 or more never lies on an objective."
        ),
        say("Such a piece is moved to the nearest place where it fits."),
    ),
    Rule(
        "X42",
        say("Throwing terrain"),
        say(
            "The piece is destroyed, and flies straight for the distance given, measured from the thrower. It hits the "
            "first thing in its way: smaller terrain is destroyed, and a character must dodge."
        ),
        say("Its path is as wide as range 1 is long, and passes over the terrain on which the thrower stands."),
    ),
    Rule(
        "X43",
        say("Suffering damage"),
        say(
            "A character never suffers more damage than it has stamina left. For each damage from an enemy's effect it "
            "gains 1 power. Damage from a condition gives none."
        ),
        say("Nor does damage from the mission or from one's own side."),
    ),
    Rule(
        "X44",
        say_as("crisis", "Collisions"),
        say(
            "A thrown character that collides suffers 1 damage. Terrain that it hits is destroyed if it is smaller "
            "than the character, and a character that it hits must dodge."
        ),
    ),
    Rule(
        "X45",
        say_as("crisis", "Dodging"),
        say("Roll your physical defence, add dice for criticals, and modify. You suffer 3 damage less your successes."),
        say("Cover, and effects that add or take away defence dice, do not apply."),
    ),
    Rule(
        "X46",
        say_as("crisis", "Dazed"),
        say(
            "A healthy character with no stamina left is dazed. It cannot move or be moved, attack or be targeted, be "
            "affected, play cards, score or activate, and its own activation ends at once. It has no powers, not even "
            "innate ones; only its leadership goes on."
        ),
    ),
    Rule(
        "X47",
        say_as("crisis", "Knocked out"),
        say("An injured character with no stamina left is knocked out. Its effects end, and it leaves the table."),
    ),
    Rule(
        "X48",
        say_as("crisis", "Conditions"),
        say("A character never has the same condition twice. Shaking one off takes an action."),
        say(
            "There are ten. Gashed: 1 damage as its activation ends. Luckless: its criticals add no dice. Brittle: "
            "one defence die fewer. Dazzled: one attack die fewer. Numb: no power from the damage of attacks. "
            "Leaking: it loses 1 power in each power phase, after gaining. Muddled: its powers cost 1 more. Mired: "
            "its advances are short. Winded: its first action must be to shake this off. Damped: it gains at most 1 "
            "power at a time."
        ),
    ),
    Rule(
        "X49",
        say_as("crisis", "Keywords"),
        ruling=say(
            "Immune: it cannot get that condition. Heals: it heals that much as its activation ends. Shrouded: it can "
            "be attacked only from within range 3. Two keywords are wholly our own design. Unshakable: enemies cannot "
            "modify its dice. Latecomer: it is deployed as round 2 starts, at its own edge or a flank, and until then "
            "keeps its squad from being wiped out."
        ),
    ),
)

SPECIAL = (
    Rule(
        "X50",
        say_as("crisis", "Grunts"),
        say(
            "A grunt is on no roster and is deployed with its parent; a squad has at most one. You never choose it: "
            "unless it is activated already, it activates just before a parent. It has no power, plays no cards, and "
            "is knocked out where others are dazed. It counts as activated once all its parents are dazed, and leaves "
            "once all are knocked out."
        ),
        say("It contests tokens as a healthy character."),
    ),
    Rule(
        "X51",
        say_as("crisis", "Shards"),
        say(
            "A character may bear one of the shards that its card lists. That is fixed on the roster, which holds each "
            "shard once. The shard adds to its threat, and gives it 1 more power in each power phase."
        ),
    ),
    Rule(
        "X52",
        say_as("crisis", "Transforming"),
        say(
            "A character with two forms is deployed in its normal one. When it transforms, the other form is placed "
            "within range 1 and takes over its damage, conditions and tokens."
        ),
        say("It also keeps its power, and stays healthy or injured."),
    ),
    Rule(
        "X53",
        say("Who goes first"),
        say(
            "Of two reactions at once, that of the player with priority goes first. Other effects at once go to the "
            "player whose turn it is, then the opponent, then those that are nobody's; in an attack, the attacker, "
            "then the defender. You order your own. The player whose turn it is orders nobody's, with crises last."
        ),
        say(
            "Outside the turns, priority stands in for the turn. You are asked only about effects that you may "
            "decline, that deal damage, or that move something; the others come first, as the cards list them."
        ),
    ),
    Rule(
        "X54",
        say("Sixteen points"),
        say(
            "Whoever reaches 16 points wins at once. If both do, the higher score wins, and if they are level, play "
            "goes on until one leads."
        ),
    ),
    Rule(
        "X55",
        say("The last round"),
        say(
            "After round 6 the higher score wins; if they are level, play goes on until one leads. A player who has "
            "the only characters on the table wins at once."
        ),
        say(
            "If the last characters of both sides leave together, or the table ends the game early, the higher score "
            "wins, and level scores are a draw. Three extra rounds in a row in which nobody scores are a draw too, "
            "and so are level scores after round 12."
        ),
    ),
)
