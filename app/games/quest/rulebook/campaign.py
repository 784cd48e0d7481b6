"""Rules Q56 to Q66: the campaign, and the quests outside it."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say

CAMPAIGN = Chapter(
    say("The campaign"),
    (
        Rule(
            "Q56",
            say("After a quest"),
            text=say(
                "Between quests comes the supply phase. It opens with the quest's reward if you won, and with its "
                "penalty if you lost."
            ),
            ruling=say(
                "A lost quest does not end the campaign: only the final quest settles how it turns out. In a reward "
                "or a penalty, “you” is the first seat."
            ),
        ),
        Rule(
            "Q57",
            say("A visit to town"),
            text=say(
                "Next, every hero visits two of three places: the trainer, the smith and the arena. The same place "
                "twice is not allowed."
            ),
            ruling=say(
                "You all choose at the same time. A hero who joins late or has sat out can catch up by going to town "
                "more than once. They also get whatever the rewards and penalties that they missed did to each hero."
            ),
        ),
        Rule(
            "Q58",
            say("The trainer"),
            text=say("Pick one of your basic actions. From now on you play its advanced version."),
            ruling=say("With nothing left to learn, you go to the arena and then to the smith."),
        ),
        Rule(
            "Q59",
            say("The smith"),
            text=say("Draw two gear cards. One is yours to equip, and the other is discarded."),
            ruling=say(
                "You may turn both down, and what you take has to fit (Q53). If the deck runs short, you see only "
                "what is left, which may be nothing."
            ),
        ),
        Rule(
            "Q60",
            say("The arena"),
            text=say("You can carry one more piece of gear from now on."),
        ),
        Rule(
            "Q61",
            say("Ready for the road"),
            text=say(
                "Finally everybody recovers: no wounds, no exhausted cards, no depleted gear. Cards that came from "
                "the campaign pool go back into it, but a nemesis that you defeated is gone. Nothing else from the "
                "quest remains."
            ),
            ruling=say(
                "Before you leave town you may trade gear, within Q53. A gift only needs a hero with room for it, "
                "while a swap needs the other hero's yes. Legendary gear that nobody keeps goes to the pool."
            ),
        ),
        Rule(
            "Q62",
            say("The campaign sheet"),
            text=say(
                "The sheet remembers your campaign for you: who the heroes are, what each carries, can carry and has "
                "learnt, how every quest ended, and what is in the pool."
            ),
            ruling=say("The gear of a hero who sits a quest out stays theirs, and nobody else can find it."),
        ),
        Rule(
            "Q63",
            say("Taking a break"),
            text=say("Play the whole campaign in one go, or stop whenever you like and carry on another day."),
        ),
    ),
)

OTHER_QUESTS = Chapter(
    say("The tutorial and the expert quest"),
    (
        Rule(
            "Q64",
            say("Setting up the tutorial"),
            text=say(
                "Everybody plays with basic actions and the smallest health on their card, whatever the size of the "
                "party. There is a single location, a maze full of webs. The exploration deck does without its two "
                "locked chests, its cursed stone and its cannon. Six enemies are shuffled, a pair each of rats, "
                "goblin archers and wolves. Every hero starts with one of them face up, and two more hide face down "
                "in the shadows."
            ),
            ruling=say("The difficulty still changes your health, but adds no enemies."),
        ),
        Rule(
            "Q65",
            say("Playing the tutorial"),
            text=say("While you are learning, nemesis symbols and treasure do nothing."),
            ruling=say(
                "There is no peril to hurry you. You win at the end of a round in which the location is explored and "
                "every enemy is gone."
            ),
        ),
        Rule(
            "Q66",
            say("The expert quest"),
            text=say(
                "This is a quicker game for a single sitting, and no part of the campaign. It has no tier: its sheet "
                "tells you what goes into the decks, and when your capacity and your actions improve. Everything else "
                "is played as usual."
            ),
            ruling=say(
                "You pass through three random stages, of tiers 1, 2 and 3, each with a fresh enemy deck. On leaving "
                "the first and the second, every hero learns an advanced action and gains one capacity. A random "
                "nemesis waits at the end."
            ),
        ),
    ),
)
