"""Putting a plan into words: the part of it that weighed most."""

from app.kernel.words import Words, join, say, say_n

from ..board import Board
from ..rules.tokens import token_room
from ..rules.wounds import AILMENTS
from ..state import Enemy, Hero
from ..text.names import CONDITIONS, enemy_name
from .outlook import Outlook
from .plans import Plan
from .rolls import mean

WORTH_A_MENTION = 0.25
"""A smaller chance of finishing something is not why an action was picked."""


def percent(chance: float) -> int:
    """Never rounded to a certainty that is none."""
    return 100 if chance > 1 - 1e-9 else min(99, round(100 * chance))


def foe_name(board: Board, enemy: Enemy) -> Words:
    return enemy_name(board.pack, board.named(enemy))


def hero_name(board: Board, hero: Hero) -> Words:
    return board.pack.name(hero.card)


def why_action(outlook: Outlook, hero: Hero, plan: Plan, readying: float) -> Words:
    board = outlook.board
    most = max(plan.main, plan.lines, plan.others, readying)
    if most <= 0:
        return say("No action gains much now, and this one costs the least.")
    if most == readying:
        return say("It readies the exhausted action cards, which {hero} needs back.", hero=hero_name(board, hero))
    if most == plan.lines:
        card = board.action_card(hero, plan.kind).name
        return say("The extra effect of “{card}” is worth the most right now.", card=card)
    if most == plan.main:
        return _why_successes(outlook, hero, plan)
    if plan.kind == "rest" and (ailments := [CONDITIONS[one] for one in AILMENTS if one in hero.conditions]):
        return say("After a Rest, {hero} is no longer {ailing}.", hero=hero_name(board, hero), ailing=join(ailments))
    if plan.kind == "explore":
        return say("Exploring draws a card and sets off other effects, which matter more than progress now.")
    return say("It sets off helpful effects on other cards.")


def why_target(outlook: Outlook, enemy: Enemy, chance: float, tokens: int = 0) -> Words:
    name = foe_name(outlook.board, enemy)
    if chance >= WORTH_A_MENTION and tokens:
        return say("With the tokens, it defeats {enemy} {percent}% of the time.", enemy=name, percent=percent(chance))
    if chance >= WORTH_A_MENTION:
        return say("It defeats {enemy} {percent}% of the time.", enemy=name, percent=percent(chance))
    if outlook.foes.is_quarry(enemy):
        return say("The quest is won by defeating {enemy}, so every wound counts.", enemy=name)
    return say("Wounds on {enemy} do the most to spare the party harm.", enemy=name)


def _why_successes(outlook: Outlook, hero: Hero, plan: Plan) -> Words:
    board, usually = outlook.board, max(1, round(mean(plan.odds)))
    if plan.target:
        return why_target(outlook, plan.target, plan.chance, plan.spent)
    if plan.aided:
        return say_n(
            "It gives {hero} about {n} success token for later.",
            "It gives {hero} about {n} success tokens for later.",
            min(usually, token_room(plan.aided)),
            hero=hero_name(board, plan.aided),
        )
    if plan.kind == "rest":
        if outlook.health.in_danger(hero):
            return say("{hero} is close to falling and needs to heal.", hero=hero_name(board, hero))
        return say_n("It heals about {n} wound.", "It heals about {n} wounds.", min(usually, hero.wounds))
    return _why_progress(outlook, plan, usually)


def _why_progress(outlook: Outlook, plan: Plan, usually: int) -> Words:
    if plan.chance >= WORTH_A_MENTION and plan.spent:
        return say("With the tokens, it finishes the location {percent}% of the time.", percent=percent(plan.chance))
    if plan.chance >= WORTH_A_MENTION:
        return say("It finishes the location {percent}% of the time.", percent=percent(plan.chance))
    if outlook.aims.slack < -0.5:
        return say("Time is short, and it adds about {n} progress.", n=usually)
    return say("It adds about {n} progress, of the {needed} still needed.", n=usually, needed=plan.needed)
