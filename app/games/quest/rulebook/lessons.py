"""What the coach says to each kind of question."""

from app.kernel.game import Lesson
from app.kernel.words import say

from ..rules.action_cards import PickActionCard
from ..rules.activation import PickAided, SpendTokens
from ..rules.attacking import DivideWounds, PickTargets
from ..rules.black_dice import PickAttackers
from ..rules.branching import OfferEffects, PickBranch
from ..rules.enemy_phase import PickEnemy, PickPrey
from ..rules.gear import Equip, PickTreasure
from ..rules.resolving import PickAffected
from ..rules.supply import PickSupply
from ..rules.tokens import PlaceTokens
from ..rules.trading import Trade
from ..rules.travel import PickTravel

_CARD_CHOICE = Lesson(
    say("A card asks you"),
    say("Each option says what it does. If you change your mind before anything is rolled or drawn, press Undo."),
    "Q8",
)
_GEAR = Lesson(
    say("Gear"),
    say("A hero carries as many pieces as their capacity. Gear that is used up comes back after the quest."),
    "Q53",
)
_TIE = Lesson(say("A tie"), say("Where the rules cannot tell two apart, you decide. Choose what hurts least."), "Q8")

BY_QUESTION: dict[type, Lesson] = {
    PickTargets: Lesson(
        say("Pick a target"),
        say("Each success is one wound. An enemy that your roll defeats cannot strike back, so finish the weak ones."),
        "Q27",
    ),
    DivideWounds: Lesson(
        say("Several targets"), say("Share out your successes now that you know how many there are."), "Q29"
    ),
    PickAided: Lesson(say("Pick a friend"), say("They get one token per success, to spend on a later roll."), "Q26"),
    PlaceTokens: Lesson(
        say("Success tokens"),
        say("A token is a sure success for the card that it lies on, two at most per card. Attack is a good place."),
        "Q26",
    ),
    SpendTokens: Lesson(
        say("Spend before you roll"),
        say("Each token spent adds one success. Compare the odds: tokens that you keep stay for later."),
        "Q17",
    ),
    PickEnemy: Lesson(
        say("The enemies' turn"),
        say(
            "Every ready enemy acts once. The heroes take turns to pick the next, and the bar at the foot of its "
            "card says who will suffer how many wounds."
        ),
        "Q32",
    ),
    PickActionCard: Lesson(
        say("Cards in and out"),
        say("An exhausted card cannot be played until you play the card with the ready symbol."),
        "Q13",
    ),
    PickTravel: Lesson(
        say("Travelling"),
        say("Enemies in the shadows stay behind, and new ones appear. Staying gives time to rest, but peril rises."),
        "Q43",
    ),
    PickPrey: _TIE,
    PickAttackers: _TIE,
    PickTreasure: _GEAR,
    Equip: _GEAR,
    PickSupply: Lesson(
        say("In town"),
        say("Each hero makes two different visits. If your hands are full, go to the arena before the smith."),
        "Q57",
    ),
    Trade: Lesson(
        say("Trading"), say("Gear can change hands now, and not during a quest. Wounds heal by themselves."), "Q61"
    ),
    PickAffected: _CARD_CHOICE,
    PickBranch: _CARD_CHOICE,
    OfferEffects: _CARD_CHOICE,
}
