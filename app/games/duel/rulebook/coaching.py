"""Lessons for a first duel: one idea for each kind of question, at the moment when it is asked."""

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import say, say_as

from ..board import Board
from ..content.cards import Pack
from ..rules.actions import may_act_freely
from ..rules.announcing import ChooseTarget
from ..rules.checks import DestroySurplus
from ..rules.combat import ChooseDefender, ChooseProtector
from ..rules.damage import UseArmour
from ..rules.dealing import ChooseDeck, ChooseOrder, KeepHand
from ..rules.priority import Priority
from ..rules.resolving import ChooseRecovered
from ..rules.resources import PayWithQuest, PlaceResource
from ..rules.zones import DiscardCard
from ..view import View

_FEW_RESOURCES = 5
"""With fewer, placing one is nearly always right."""

BY_QUESTION: dict[type, Lesson] = {
    ChooseDeck: Lesson(
        say("Your deck"),
        say("Each deck brings its own hero and its own way to win. Any of them is fine for a first duel."),
        "D2",
    ),
    ChooseOrder: Lesson(
        say("Who goes first"),
        say("Whoever starts is a resource ahead, and the other a card. When in doubt, go first."),
        "D3",
    ),
    KeepHand: Lesson(
        say("Your goal"),
        say(
            "Bring the other hero's health to 0. A card's cost is at its top left: keep a hand with an ally (it "
            "has a heart) for 3 or less. Enlarge any card to have it explained."
        ),
        "D5",
    ),
    PlaceResource: Lesson(
        say("Any card will do"),
        say("A card face down stays a plain resource for good. Pick a spare copy, or one that costs a lot."),
        "D6",
    ),
    PayWithQuest: Lesson(
        say("Quests are resources"),
        say("These quests have to be ready to be completed. Pay with the one that can wait until your next turn."),
        "D16",
    ),
    ChooseTarget: Lesson(
        say("Pick a target"),
        say(
            "Many effects can hit your own side too, so each option says whose card it is, and what damage would "
            "do to it."
        ),
        "D15",
    ),
    ChooseDefender: Lesson(
        say("Hero or ally"),
        say("Wear the hero down to win, or destroy an ally to end its attacks. Allies hit back, and damage stays."),
        "D25",
    ),
    ChooseProtector: Lesson(
        say("Protectors step in"),
        say("A protector takes the blow in the defender's place and hits back. That exhausts it until your next turn."),
        "D22",
    ),
    UseArmour: Lesson(
        say_as("duel", "Armour"),
        say("A piece works once until your next turn, and spare defence is lost. You may save it for a harder blow."),
        "D27",
    ),
    DiscardCard: Lesson(
        say("Letting a card go"),
        say("Discard what you can least use. At the end of your turn you may hold seven cards at most."),
        "D4",
    ),
    DestroySurplus: Lesson(
        say("No room for both"),
        say("Each slot holds only so much equipment, and you may have a unique card only once. Keep the better one."),
        "D11",
    ),
    ChooseRecovered: Lesson(
        say("A second life"),
        say("The ally returns to your hand without its damage. You pay its cost again to play it."),
        "D7",
    ),
}

_RESOURCE = Lesson(
    say("One resource a turn"),
    say(
        "Each resource pays 1, anew each turn. Place one now: best a quest, face up, for its reward later. Or "
        "any card face down."
    ),
    "D6",
)
_ATTACK = Lesson(
    say("Time to attack"),
    say("Each ready ally may attack once a turn, free of cost. Its attack is on the left, its health on the right."),
    "D19",
)
_HERO_ATTACK = Lesson(
    say("Your hero fights"),
    say(
        "Your hero can attack too. It deals damage by striking with a weapon, which you are asked to pay for during "
        "the combat."
    ),
    "D24",
)
_PLAY = Lesson(
    say("Play a card"),
    say("You can pay for the cards that are lit. A new ally cannot attack until your next turn."),
    "D8",
)
_POWER = Lesson(
    say("Quests and powers"),
    say("Complete a quest for its reward, and it stays a resource. Your hero's power works only once a duel."),
    "D17",
)
_END_TURN = Lesson(
    say("End your turn"),
    say("Resources that you leave ready can pay for instants, marked with a bolt, in the opponent's turn."),
    "D7",
)
_STRIKE = Lesson(
    say("Strike now"),
    say(
        "A hero has no attack of its own. Strike: pay the blue number on a weapon's right, and your hero "
        "gains its attack for this combat."
    ),
    "D24",
)
_PROPOSAL = Lesson(
    say("Before the attack"),
    say("Exhaust or destroy the attacker now, and there is no combat. If you pass, a protector can still step in."),
    "D20",
)
_CHAIN = Lesson(
    say_as("duel", "The chain"),
    say("A card waits on the chain before it works. An answer to it works first. Passing is fine, and lets it happen."),
    "D13",
)
_LAST_WORD = Lesson(
    say("A chance to act"),
    say("This is a moment for instants and powers. Pass to go on. Under “Stops…” you choose where to be asked."),
    "D12",
)


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    if decision is None:
        return None
    if isinstance(decision.question, Priority):
        return _with_priority(Board(pack, view.table), decision)
    return BY_QUESTION.get(type(decision.question))


def _with_priority(board: Board, decision: Decision) -> Lesson:
    verbs, table = {option.id.partition(":")[0] for option in decision.options}, board.table
    if may_act_freely(board, decision.seat):
        if "resource" in verbs and len(table.sides[decision.seat].resources) < _FEW_RESOURCES:
            return _RESOURCE
        attacks = [option.id for option in decision.options if option.id.startswith("attack:")]
        hero_alone = attacks == [f"attack:{board.hero(decision.seat).id}"]
        by_verb = {"attack": _HERO_ATTACK if hero_alone else _ATTACK, "play": _PLAY, "use": _POWER}
        return next((lesson for verb, lesson in by_verb.items() if verb in verbs), _END_TURN)
    if "strike" in verbs:
        return _STRIKE
    if table.chain:
        return _PROPOSAL if table.chain[-1].kind == "proposal" else _CHAIN
    return _LAST_WORD
