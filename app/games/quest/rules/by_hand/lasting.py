"""By-hand rules that stay in force, and the moments at which players can reach for them (Q68)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Text, Words, join, say

from ...board import Board, Dungeon
from ...content.effects import ByHand
from ...content.vocabulary import ACTION_KINDS
from ...events.by_hand import PausingChanged
from ...state import WithinReach
from ...steps import Move, Question, Source, Step
from ..modifiers import own_cards, scenery
from ..resolving import apply
from ..targets import subject_of

BY_HAND = "by_hand"
"""The id of the option that a turn gains while there is something to apply."""


def in_force(board: Board, seat: int) -> list[tuple[Source, Text]]:
    """Each card that can be applied now, once, with its text."""
    table, lasting = board.table, board.pack.lasting
    found = {one.card: (Source(one.card, seat), one.text) for one in table.within_reach if one.holds_in(table.round)}
    if lasting:
        sources = [Source(card, seat) for card in scenery(board)]
        sources += [Source(enemy.card, seat, enemy.id) for enemy in table.enemies if enemy.card]
        for hero in board.standing(seat):
            actions = [board.action_card_id(hero, kind) for kind in ACTION_KINDS]
            sources += [Source(card, seat) for card in own_cards(board, hero, None) + actions]
        found |= {source.card: (source, lasting[source.card]) for source in sources if source.card in lasting}
    return list(found.values())


def by_hand_option(board: Board, seat: int) -> list[Option]:
    """None at all at a table without such cards."""
    names = [board.pack.name(source.card) for source, _ in in_force(board, seat)]
    return [Option(BY_HAND, say("Apply a card by hand"), join(names, ", "))] if names else []


def remind(board: Board, card: str, text: Text, until: int | None) -> None:
    """Keep a card within reach that is not in play, or has no lasting rule."""
    reminders = board.table.within_reach
    if not any(one.card == card and one.until is None for one in reminders):
        others = [one for one in reminders if one.card != card and one.holds_in(board.table.round)]
        reminders[:] = [*others, WithinReach(card, text, until)]


def pause(move: Move, seat: int) -> None:
    """Stop here, if the party has asked for that."""
    if move.board.table.pausing:
        move.then(PickByHand(seat, paused=True))


def set_pausing(move: Move, on: bool) -> None:
    move.board.table.pausing = on
    move.tell(PausingChanged(on))


def _label(board: Board, card: str) -> Words:
    """Heroes may have action cards of the same name."""
    hero, _, action = card.partition(".")
    name = board.pack.name(card)
    return say("{hero}: {card}", hero=board.pack.name(hero), card=name) if action else name


class Pause(Step, frozen=True):
    def run(self, move: Move) -> None:
        pause(move, move.board.leader)


class PickByHand(Question, frozen=True):
    seat: int
    paused: bool = False
    """Nobody has asked for a card yet."""

    def ask(self, board: Dungeon) -> Decision:
        seat = board.decider(self.seat)
        options = [
            Option(f"card:{source.card}", _label(board, source.card), text, subject_of(board, source))
            for source, text in in_force(board, seat)
        ]
        prompt: Words = say("Which card is applied by hand?")
        if self.paused and options:
            prompt = say("Play has paused. Does a card apply now?")
            options = [Option("on", say("Play on")), *options, Option("never", say("Stop pausing"))]
        doing = say(
            "{hero} is looking at the cards that are resolved by hand.", hero=board.pack.name(board.hero(seat).card)
        )
        return Decision(seat, prompt, doing, options)

    def resolve(self, move: Move, answer: Answer) -> None:
        seat = move.board.decider(self.seat)
        if answer.choice == "never":
            set_pausing(move, False)
        for source, text in in_force(move.board, seat):
            if answer.choice == f"card:{source.card}":
                apply(move, ByHand(text), replace(source, by_hand=True), [move.board.hero(seat)])
                if self.paused and len(in_force(move.board, seat)) > 1:
                    move.then(self)
