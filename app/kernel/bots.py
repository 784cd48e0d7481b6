"""The bot that can play any game, and letting bots play."""

from collections.abc import Iterator, Sequence
from typing import Any

from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.errors import Refusal, RuleFailure, Runaway
from app.kernel.game import Advice, Bot
from app.kernel.match import AnyGame, AnyMatch, Outcome
from app.kernel.words import join, say

MOST_DECISIONS = 20_000
"""A game that bots have not finished by then never ends."""


def random_bot(content: object, view: object, decision: Decision, chance: Chance) -> Advice:
    count = decision.min + chance.below(min(decision.max, len(decision.options)) - decision.min + 1)
    return Advice(Answer(tuple(option.id for option in chance.shuffled(decision.options)[:count])))


def bot_named(game: AnyGame, name: str) -> Bot[Any, Any]:
    bots = {"random": random_bot, **game.bots}
    if name not in bots:
        raise Refusal(say("There is no bot “{name}”. There are: {known}.", name=name, known=join(bots)))
    return bots[name]


def best_bot(game: AnyGame) -> Bot[Any, Any]:
    return game.bots.get("smart", random_bot)


def consult(bot: Bot[Any, Any], match: AnyMatch, decision: Decision, chance: Chance) -> Advice:
    """What the bot would answer, knowing only what the deciding seat knows."""
    return bot(match.content, match.view(frozenset({decision.seat})), decision, chance)


def play_out(
    match: AnyMatch, bots: Sequence[Bot[Any, Any]], chance: Chance
) -> Iterator[tuple[Decision, Answer, Outcome]]:
    """Let one bot per seat play to the end, giving each move once it is made. An endless effect ends it too."""
    for _ in range(MOST_DECISIONS):
        if match.runaways:
            raise Runaway(match.runaways[0])
        if match.result is not None:
            return
        decision = chance.pick(match.decisions)
        answer = consult(bots[decision.seat], match, decision, chance).answer
        yield decision, answer, match.answer(decision.key, answer)
    raise RuleFailure(f"The game was not over after {MOST_DECISIONS} decisions.")
