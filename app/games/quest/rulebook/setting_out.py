"""Rules Q1 to Q11: the party and the round."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say

PARTY = Chapter(
    say("Setting out"),
    (
        Rule(
            "Q1",
            say("The party"),
            text=say(
                "You win or lose together, as a party of two, three or four heroes, no two of them the same. Anybody "
                "can look after more than one. To play alone, take two heroes: nothing else changes."
            ),
        ),
        Rule(
            "Q2",
            say("Health"),
            text=say(
                "The fewer you are, the tougher each of you is: a hero's card shows one health for every size of party."
            ),
            ruling=say(
                "Count the party once, as the quest begins. That size also decides every other number that depends on "
                "it, even after heroes have fallen. The difficulty raises or lowers every hero's health, and a pack "
                "may have it hide more enemies at each location."
            ),
        ),
        Rule(
            "Q3",
            say("Your four action cards"),
            text=say(
                "All that you do, you do with four cards: Attack, Explore, Rest and Aid. Each starts out basic and "
                "has an advanced version that you can learn. One of your four, and only one, shows the ready symbol "
                "(Q13)."
            ),
            ruling=say("It is not on the same card for every hero, so check yours."),
        ),
        Rule(
            "Q4",
            say("Tiers"),
            text=say(
                "A tier says how dangerous a quest, an enemy or a location is. Whenever a quest is filled up with "
                "random enemies or locations, they come from its own tier."
            ),
            ruling=say(
                "Enemies also have a rank: standard, elite or nemesis. A quest says how many standard and elite ones "
                "it wants."
            ),
        ),
        Rule(
            "Q5",
            say("Special cards"),
            text=say(
                "Some cards carry the quest symbol and are never dealt by chance alone. You meet one only if the "
                "quest asks for it, or once your campaign has put it into the campaign pool."
            ),
            ruling=say(
                "Nemeses and legendary gear all count as such cards. What joins the pool is shuffled in from the next "
                "quest on. Enemies from the pool join the first enemy deck of a quest, whatever their tier."
            ),
        ),
        Rule(
            "Q6",
            say("What you may know"),
            text=say(
                "You have no secrets from each other: look at anybody's cards, and talk things over whenever you "
                "like. The dungeon does have secrets. None of you may see which random cards were added, how a deck "
                "is ordered, or the face of a face-down enemy."
            ),
            ruling=say("An enemy that leaves play face down stays unknown."),
        ),
        Rule(
            "Q7",
            say("The first location"),
            text=say(
                "When the heroes and the decks are ready, the first location is turned over and its enemies arrive "
                "(Q42). Then round 1 begins."
            ),
            ruling=say(
                "The first seat leads. For a quest played outside a campaign, each hero is dealt the advanced "
                "actions, capacity and gear that its sheet lists, at random."
            ),
        ),
        Rule(
            "Q8",
            say("When rules disagree"),
            ruling=say(
                "A card beats this rulebook, and the quest sheet beats a card. Anything that says you cannot beats "
                "them all. “You” is the hero whose card or turn it is. When it is nobody's turn, it is the leader. If "
                "an effect could mean several heroes or enemies, “you” picks, and the leader picks for a fallen hero. "
                "When one moment sets off several cards, the location and the quest go first, then enemies, then "
                "heroes. After your own action or kill, and on a nemesis symbol, your own cards go first instead. You "
                "are only offered a bargain if you can pay all of its price and get something for it. If no branch of "
                "a choice is open to you, the last one happens as far as it can. No amount exceeds 99, and a quest's "
                "counter stops at 0."
            ),
        ),
    ),
)

ROUND = Chapter(
    say("The round"),
    (
        Rule(
            "Q9",
            say("Four phases"),
            text=say(
                "Every round runs the same way. The heroes act, then the enemies, then the location has its say, and "
                "last of all peril rises."
            ),
        ),
        Rule(
            "Q10",
            say("Who acts when"),
            text=say(
                "The hero phase has four activations, starting with the leader and going round the table. With four "
                "heroes that is one each. With three, the leader gets the fourth as well. Two heroes take turns until "
                "both have had two."
            ),
        ),
        Rule(
            "Q11",
            say("A new leader"),
            text=say("When a round is over, the hero in the next seat becomes the leader."),
        ),
    ),
)
