"""Success tokens, and other help for a later roll (Q17, Q26)."""

from msgspec.structs import astuple

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import MOST_TOKENS, Board, Dungeon
from ..content import effects as fx
from ..content.vocabulary import action_kind
from ..events.base import by
from ..events.heroes import Boosted, TokensChanged
from ..state import Bonus, Hero
from ..steps import Move, Question, Source
from ..text.names import ACTIONS, action_subject
from .measures import MOST_AMOUNT, amount_of
from .resolving import handles


def token_room(hero: Hero) -> int:
    return len(hero.actions) * MOST_TOKENS - hero.tokens


def give_tokens(move: Move, hero: Hero, amount: int, source: Source | None) -> int:
    """How many found room; the surplus is lost."""
    given = min(amount, token_room(hero))
    if amount:
        move.tell(TokensChanged(hero.card, given, surplus=amount - given, **by(source)))
    if given:
        move.then(PlaceTokens(hero.seat, given))
    return given


class PlaceTokens(Question, frozen=True):
    seat: int
    left: int

    def ask(self, board: Dungeon) -> Decision:
        hero = board.hero(self.seat)
        options = []
        for kind, slot in hero.actions.items():
            most = min(self.left, MOST_TOKENS - slot.tokens)
            for n in range(most, 0, -1):
                label = say_n("{n} token on {action}", "{n} tokens on {action}", n, action=ACTIONS[kind])
                options.append(
                    Option(f"{kind}:{n}", label, subject=action_subject(hero.card, kind) if n == most else None)
                )
        name = board.pack.name(hero.card)
        prompt = say_n(
            "{hero} gains {n} success token. Where?", "{hero} gains {n} success tokens. Where?", self.left, hero=name
        )
        cards_with_room = sum(slot.tokens < MOST_TOKENS for slot in hero.actions.values())
        no_choice = self.left >= token_room(hero) or cards_with_room == 1
        doing = say("{hero} is placing success tokens.", hero=name)
        return Decision(self.seat, prompt, doing, options[:1] if no_choice else options)

    def resolve(self, move: Move, answer: Answer) -> None:
        kind, _, n = answer.choice.partition(":")
        move.board.hero(self.seat).actions[action_kind(kind)].tokens += int(n)
        if self.left > int(n):
            move.then(PlaceTokens(self.seat, self.left - int(n)))


class DropToken(Question, frozen=True):
    seat: int
    left: int

    def ask(self, board: Dungeon) -> Decision:
        hero, name = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        options = [
            Option(kind, ACTIONS[kind], subject=action_subject(hero.card, kind))
            for kind, slot in hero.actions.items()
            if slot.tokens
        ]
        prompt = say("{hero} loses a success token. From which card?", hero=name)
        doing = say("{hero} is giving up success tokens.", hero=name)
        return Decision(self.seat, prompt, doing, options[:1] if self.left >= hero.tokens else options)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.hero(self.seat).actions[action_kind(answer.choice)].tokens -= 1
        if self.left > 1:
            move.then(DropToken(self.seat, self.left - 1))


@handles(fx.GainTokens, only_if=lambda _board, _effect, _source, hero: token_room(hero) > 0)
def _gain(move: Move, effect: fx.GainTokens, source: Source, hero: Hero) -> None:
    give_tokens(move, hero, amount_of(move.board, effect.amount, source), source)


@handles(fx.LoseTokens, only_if=lambda _board, _effect, _source, hero: hero.tokens > 0)
def _lose(move: Move, effect: fx.LoseTokens, source: Source, hero: Hero) -> None:
    lost = min(hero.tokens, amount_of(move.board, effect.amount, source))
    move.tell(TokensChanged(hero.card, -lost, surplus=0, **by(source)))
    move.then(DropToken(hero.seat, lost))


def _bonus_from(board: Board, effect: fx.Boost, source: Source) -> Bonus:
    return Bonus(*(amount_of(board, part, source) for part in (effect.dice, effect.successes, effect.defence)))


@handles(fx.Boost, only_if=lambda board, effect, source, _: _bonus_from(board, effect, source) != Bonus())
def _boost(move: Move, effect: fx.Boost, source: Source, hero: Hero) -> None:
    boost(move, hero, _bonus_from(move.board, effect, source), source)


def boost(move: Move, hero: Hero, gain: Bonus, source: Source) -> None:
    sums = (had + more for had, more in zip(astuple(hero.next_roll), astuple(gain), strict=True))
    hero.next_roll = Bonus(*(max(-MOST_AMOUNT, min(total, MOST_AMOUNT)) for total in sums))
    move.tell(Boosted(hero.card, gain, **by(source)))
