"""The tutorial's coach: one idea at a time, at the moment when it matters."""

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import Words, say

from ..board import Board
from ..content.cards import Pack
from ..rules.action_cards import PickActionCard
from ..rules.activation import PickAction, PickAided, SpendTokens
from ..rules.attacking import DivideWounds, PickTargets
from ..rules.branching import OfferEffects, PickBranch
from ..rules.enemy_phase import PickEnemy
from ..rules.resolving import PickAffected
from ..rules.tokens import PlaceTokens
from ..state import Hero
from ..text.names import ACTIONS
from ..view import View

ACTIVATIONS_PER_ROUND = 4

_CARD_CHOICE = Lesson(
    say("A card asks you"),
    say("Each option says what it does. If you change your mind before anything is rolled or drawn, press Undo."),
    "Q8",
)

_BY_QUESTION: dict[type, Lesson] = {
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
        say("Every enemy acts once, as the bar at the foot of its card says. You only pick the order."),
        "Q32",
    ),
    PickActionCard: Lesson(
        say("Cards in and out"),
        say("An exhausted card cannot be played until you play the card with the ready symbol."),
        "Q13",
    ),
    PickAffected: _CARD_CHOICE,
    PickBranch: _CARD_CHOICE,
    OfferEffects: _CARD_CHOICE,
}


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    """Those who wait get the lesson of the hero whose turn it is, so that a whole party learns together."""
    board, table = Board(pack, view.table), view.table
    if not board.tutorial or table.ending or not table.heroes:
        return None
    if decision is not None and not isinstance(decision.question, PickAction):
        return _BY_QUESTION.get(type(decision.question))
    if table.phase == "enemy":
        return _BY_QUESTION[PickEnemy]
    if table.active is None:
        return None
    hero = board.hero(table.active)
    course = _course(board, hero)
    activation = table.round * ACTIVATIONS_PER_ROUND - len(table.turns) - 1
    return _in_danger(board, hero) or (course[activation] if activation < len(course) else _what_now(board, hero))


def _course(board: Board, hero: Hero) -> list[Lesson]:
    name, ready = board.pack.name(hero.card), ACTIONS[board.ready_symbol(hero)]
    return [
        Lesson(
            say("Your goal"),
            say(
                "Explore this location and defeat every enemy. The heroes take turns to play one card, "
                "and each faces the enemies above it. Try Attack first."
            ),
            "Q65",
        ),
        Lesson(
            say("The dice"),
            say(
                "On white dice a hammer is a success, a shield stops a wound, and a burst scores and rolls again. "
                "Each enemy facing you adds a black die: claws mean that it strikes."
            ),
            "Q15",
        ),
        Lesson(
            say("Cards get exhausted"),
            say(
                "A played card stays exhausted. When {hero} plays {action}, all four are ready again.",
                hero=name,
                action=ready,
            ),
            "Q13",
        ),
        Lesson(
            say("Exploring"),
            say(
                "Explore puts progress on the location and draws a card, good or bad. After this turn the enemies act."
            ),
            "Q24",
        ),
        Lesson(
            say("The shadows"),
            say("The log shows what each enemy just did. Those in the shadows add no dice; ranged attacks reach them."),
            "Q28",
        ),
        Lesson(
            say("Help each other"),
            say("Aid gives another hero tokens: sure successes for later. Rest heals your own wounds."),
            "Q26",
        ),
        Lesson(
            say("Reading the odds"),
            say("Each option shows what to expect: ≈ marks an average, and “you suffer” counts your wounds."),
            "Q15",
        ),
        Lesson(
            say("Look closer"),
            say("Enlarge any card to have it explained. When in doubt, Suggest says what the bot would do, and why."),
            "Q6",
        ),
    ]


def _in_danger(board: Board, hero: Hero) -> Lesson | None:
    name = board.pack.name(hero.card)
    if hero.health_left * 3 > hero.health:
        return None
    if hero.actions["rest"].exhausted:
        action = ACTIONS[board.ready_symbol(hero)]
        text = say(
            "{hero} is close to falling, and Rest is exhausted. Playing {action} readies it.", hero=name, action=action
        )
    else:
        text = say("{hero} is close to falling. Rest heals one wound per success, before any enemy strikes.", hero=name)
    return Lesson(say("Mind your health"), text, "Q25")


def _what_now(board: Board, hero: Hero) -> Lesson:
    if "bleeding" in hero.conditions or "sickened" in hero.conditions:
        text = say("Bleeding costs a wound after each turn, and Sickened costs a die. A Rest cures both.")
        return Lesson(say("Conditions"), text, "Q51")
    if "empowered" in hero.conditions:
        text = say("This action gains a success and a defence, and its card stays ready.")
        return Lesson(say("Empowered"), text, "Q51")
    return Lesson(say("What is left to do"), _left_to_do(board), "Q65")


def _left_to_do(board: Board) -> Words:
    missing = board.location.explore - board.table.progress if board.location else 0
    if missing > 0 and board.table.enemies:
        return say("Defeat the remaining enemies and gain {n} more progress by exploring.", n=missing)
    if missing > 0:
        return say("No enemy is left. Explore for {n} more progress; other cards can prepare or ready it.", n=missing)
    if board.table.enemies and len(board.shadows) == len(board.table.enemies):
        return say("The last enemies are in the shadows. Use a ranged attack, or a card that makes them engage you.")
    if board.table.enemies:
        return say("The location is explored, and exploring on may only bring more enemies. Defeat those that remain.")
    return say("All done! Play this round to its end, and the quest is won.")
