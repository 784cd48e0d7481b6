"""Rules Q32 to Q46: enemies, locations and peril."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say

ENEMIES = Chapter(
    say("Enemies"),
    (
        Rule(
            "Q32",
            say("The enemy phase"),
            text=say(
                "Starting with the leader, go round the table again and again, each hero activating one ready enemy. "
                "It must be one of your own if you have any. Otherwise take one from the shadows, and if none is "
                "ready there either, pass."
            ),
            ruling=say(
                "With the option “Enemies act by themselves”, you are not asked for the order where it cannot change "
                "how the phase ends."
            ),
        ),
        Rule(
            "Q33",
            say("An enemy's bar"),
            text=say(
                "Read the enemy's bar from left to right and do each thing in turn. It acts against the hero who "
                "activated it. Afterwards it is exhausted."
            ),
        ),
        Rule(
            "Q34",
            say("Advance and Retreat"),
            text=say(
                "On Advance, the enemy comes to the hero who activated it and is now engaged with them. On Retreat, "
                "it moves off into the shadows, where it stays face up."
            ),
        ),
        Rule(
            "Q35",
            say("Inflict"),
            text=say(
                "On Inflict, the enemy deals wounds equal to its attack value to the hero it is engaged with. From "
                "the shadows, it deals them to the hero who activated it."
            ),
        ),
        Rule(
            "Q36",
            say("The end of the enemy phase"),
            text=say("The phase lasts until no enemy is ready. Then they are all made ready for the next round."),
            ruling=say(
                "A new enemy is ready, so it acts in the phase in which it appears. Moving never readies or exhausts "
                "an enemy. One that you exhausted earlier misses its turn, and a nemesis in its lair has none."
            ),
        ),
        Rule(
            "Q37",
            say("Face-down enemies"),
            text=say(
                "You find out what a face-down enemy is when it is wounded, when it has become engaged, or just "
                "before it is activated. It is never turned down again."
            ),
            ruling=say(
                "Giving it a wound is enough to turn it up, even if its resilience then stops that wound. While it is "
                "face down, nothing on its card applies."
            ),
        ),
        Rule(
            "Q38",
            say("Three at most"),
            text=say(
                "There is room for three enemies in front of a hero. A fourth that is forced on you deals you its "
                "attack value in wounds, and ends up face up in the shadows."
            ),
            ruling=say(
                "It then carries on with its bar. You can never volunteer for a fourth: your own cards do not pull "
                "one in, and no card offers you one."
            ),
        ),
        Rule(
            "Q39",
            say("The lair"),
            text=say(
                "While a nemesis sits in its lair, you cannot pick it as a target. A quest sheet may lift this rule."
            ),
            ruling=say(
                "Your own cards' effects cannot reach it there either, and it does not count among the enemies in "
                "play. Other cards that name the nemesis do reach it."
            ),
        ),
        Rule(
            "Q40",
            say("More keywords"),
            ruling=say(
                "Hunt: the enemy engages the hero with the most wounds, whoever activated it. The activating hero "
                "settles a tie. Daze: exhaust one of your action cards (Q14). Bleed: become Bleeding. Sicken: become "
                "Sickened. These three, and any other text on a bar, hit the same hero that Inflict would."
            ),
        ),
    ),
)

LOCATIONS = Chapter(
    say("Locations and peril"),
    (
        Rule(
            "Q41",
            say("The location phase"),
            text=say(
                "First do what the location says for this phase, if anything. Then compare your progress with its "
                "exploration value. If you have enough, the location is explored and you may travel on."
            ),
            ruling=say(
                "The leader makes that choice. If you stay, you get it again next round. A ban on travel for one hero "
                "holds the whole party back."
            ),
        ),
        Rule(
            "Q42",
            say("Arriving"),
            text=say(
                "A location shows two numbers for the enemies that await you. The first is how many come face up, the "
                "second how many lurk face down in the shadows."
            ),
            ruling=say(
                "The numbers are for the whole party, not per hero. The face-up enemies go round the table one by "
                "one, starting with the leader, and engage the hero they reach. Mind Q38."
            ),
        ),
        Rule(
            "Q43",
            say("Travelling"),
            text=say(
                "Put the old location away, and all its progress with it. Enemies in the shadows are discarded, "
                "unless they are nemeses. Then turn over the next location."
            ),
            ruling=say(
                "Whatever is engaged with a hero follows you. Leaving an enemy behind is not defeating it. "
                "Relentless: this enemy follows you even from the shadows, if it is face up."
            ),
        ),
        Rule(
            "Q44",
            say("The peril phase"),
            text=say(
                "Move the peril marker on by one space. If the new space has a colour, look that colour up on the "
                "quest sheet and do what it says. On a plain space you are spared."
            ),
            ruling=say(
                "Nothing happens for the space that the marker starts on. When a card makes peril rise, the new space "
                "takes effect at once. When a card moves the marker back, it does not, but spaces that you reach a "
                "second time take effect again."
            ),
        ),
        Rule(
            "Q45",
            say("The end of the track"),
            text=say(
                "The marker never leaves the track. Once it is on the final space, that space takes effect again in "
                "every peril phase."
            ),
        ),
        Rule(
            "Q46",
            say("Running out of cards"),
            ruling=say(
                "When you need an enemy or an exploration card and its deck is empty, shuffle its discards into a new "
                "deck. If there are no discards either, you draw nothing. Gear is never reshuffled, and from the last "
                "location there is nowhere to travel. An enemy that a card calls by name comes face up from outside "
                "the deck, and never joins it. No more enemies are spawned while 30 are in play."
            ),
        ),
    ),
)
