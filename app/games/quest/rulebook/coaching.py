"""The coach: one idea at a time, at the moment when it matters."""

from collections.abc import Iterator

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import say

from ..board import Board
from ..content.cards import Pack
from ..content.vocabulary import ActionKind
from ..rules.activation import PickAction
from ..rules.attacking import attackable
from ..rules.enemy_phase import PickEnemy
from ..state import Hero
from ..text.names import ACTIONS
from ..view import View
from .lessons import BY_QUESTION

ACTIVATIONS_PER_ROUND = 4


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    """In the tutorial, those who wait get the lesson of the hero whose turn it is, so that a party learns together."""
    board, table = Board(pack, view.table), view.table
    if table.ending or not table.heroes or (decision is None and not board.tutorial):
        return None
    if decision is not None and not isinstance(decision.question, PickAction):
        return BY_QUESTION.get(type(decision.question))
    if table.phase == "enemy":
        return BY_QUESTION[PickEnemy]
    if table.active is None:
        return None
    hero = board.hero(table.active)
    course = _course(board, hero)
    activation = table.round * ACTIVATIONS_PER_ROUND - len(table.turns) - 1
    return _in_danger(board, hero) or (course[activation] if activation < len(course) else _what_now(board, hero))


def _goal(board: Board) -> Lesson:
    if board.tutorial:
        text = say(
            "Explore this location and defeat every enemy. The heroes take turns to play one card. An enemy above "
            "a hero faces that hero: the two are engaged. Try Attack first."
        )
        return Lesson(say("Your goal"), text, "Q65")
    text = say("The top of the table says how this quest is won. The heroes take turns to play one card each.")
    return Lesson(say("Your goal"), text, "Q55")


def _course(board: Board, hero: Hero) -> list[Lesson]:
    name, ready = board.pack.name(hero.card), ACTIONS[board.ready_symbol(hero)]
    return [
        _goal(board),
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
                "A played card stays exhausted. The card with the round arrows makes all four ready again: for "
                "{hero}, that is {action}.",
                hero=name,
                action=ready,
            ),
            "Q13",
        ),
        Lesson(
            say("Exploring"),
            say(
                "Explore puts progress on the location and draws a card, good or bad. Enlarge a card or a hero to "
                "have new words explained. After this turn the enemies act."
            ),
            "Q24",
        ),
        Lesson(
            say("The shadows"),
            say(
                "The log shows what the enemies just did. One in the shadows acts too, but adds no black die, and "
                "only ranged attacks reach it."
            ),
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
        *_beyond_the_tutorial(board),
    ]


def _beyond_the_tutorial(board: Board) -> Iterator[Lesson]:
    if board.quest.peril.track:
        text = say("The marker at the top moves on every round, and coloured spaces bring trouble. Do not dawdle.")
        yield Lesson(say("Peril"), text, "Q44")
    if board.quest.nemeses:
        text = say("A nemesis symbol on a black die sets off the nemesis, even from its lair. Defence does not help.")
        yield Lesson(say("The nemesis"), text, "Q21")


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


def _what_now(board: Board, hero: Hero) -> Lesson | None:
    if "bleeding" in hero.conditions or "sickened" in hero.conditions:
        text = say("Bleeding costs a wound after each turn, and Sickened costs a die. A Rest cures both.")
        return Lesson(say("Conditions"), text, "Q51")
    if "empowered" in hero.conditions:
        text = say("This action gains a success and a defence, and its card stays ready.")
        return Lesson(say("Empowered"), text, "Q51")
    return _next_step(board, hero) if board.tutorial else None


def _next_step(board: Board, hero: Hero) -> Lesson:
    """Always something that this hero can do now. A phone folds a lesson that comes again, so its title says it too."""
    name, symbol = board.pack.name(hero.card), ACTIONS[board.ready_symbol(hero)]
    missing = board.location.explore - board.table.progress if board.location else 0
    helpful: dict[ActionKind, bool] = {"attack": bool(attackable(board, hero.seat)), "explore": missing > 0}
    playable = [kind for kind, helps in helpful.items() if helps and not hero.actions[kind].exhausted]
    if "attack" in playable:
        text = say("Every enemy must be defeated, and {hero} can reach one. Play Attack.", hero=name)
        return Lesson(say("Time to attack"), text, "Q27")
    if playable:
        text = say("The location needs {n} more progress. Play Explore.", n=missing)
        return Lesson(say("Time to explore"), text, "Q24")
    if any(helpful.values()):
        text = say("What {hero} needs now is exhausted. Play {action} to ready it.", hero=name, action=symbol)
        return Lesson(say("Ready your cards"), text, "Q13")
    if len(board.shadows) == len(board.table.enemies) > 0:
        text = say("The last enemies are in the shadows. Use a ranged attack, or a card that makes them engage you.")
        return Lesson(say("Into the shadows"), text, "Q28")
    if board.table.enemies:
        text = say("{hero} cannot reach an enemy, and exploring on may only bring more. Play Aid or Rest.", hero=name)
        return Lesson(say("Aid or rest"), text, "Q26")
    return Lesson(
        say("Nearly there"),
        say(
            "The quest is won when this round ends with no enemy left. Exploring on may bring new ones, so choose "
            "another card if you can."
        ),
        "Q65",
    )
