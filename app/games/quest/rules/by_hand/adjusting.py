"""The pause in which a hero adjusts the table as a card says (Q67)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Text, say

from ...board import Dungeon
from ...content.effects import ByHand
from ...events.base import by
from ...events.by_hand import ByHandBegan, NothingAdjusted
from ...state import Hero
from ...steps import Move, Question, Source
from ..ending import CheckGoals
from ..resolving import handles
from ..targets import subject_of
from .entries import Entry, Hand, Menu
from .lasting import remind
from .menus import heading, open_menu

DONE, BACK = "done", "back"


@handles(ByHand)
def _by_hand(move: Move, effect: ByHand, source: Source, you: Hero) -> None:
    table = move.board.table
    move.tell(ByHandBegan(source.card, effect.text, subject_of(move.board, source)))
    if not source.by_hand:
        # For putting a slip right, and for catching up on what a bot has left undone.
        remind(move.board, source.card, effect.text, until=table.round + 1)
    just_rolled = table.action is not None and table.action.unsettled
    move.then(
        AdjustByHand(
            effect.text, replace(source, by_hand=True, by_choice=False), Menu("dice") if just_rolled else Menu()
        )
    )


class AdjustByHand(Question, frozen=True):
    text: Text
    source: Source
    menu: Menu
    begun: bool = False
    changed: bool = False

    def ask(self, board: Dungeon) -> Decision:
        seat, card = board.decider(self.source.seat), board.pack.name(self.source.card)
        menu, entries = self._open(board)
        options, subject = [Option(DONE, say("Done"))], subject_of(board, self.source)
        if menu == Menu():
            prompt = say("{card}, by hand: “{text}” What changes?", card=card, text=self.text)
        else:
            about, there = heading(board, menu)
            prompt = say("{card}, by hand: “{text}” {about}:", card=card, text=self.text, about=about)
            options, subject = [*options, Option(BACK, say("Something else…"))], there or subject
        doing = say("{hero} is resolving “{card}” by hand.", hero=board.pack.name(board.hero(seat).card), card=card)
        options += [entry.option for entry in entries]
        return Decision(seat, prompt, doing, options, subject=subject, opens_turn=not self.begun)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == DONE:
            if not self.changed:
                move.tell(NothingAdjusted(**by(self.source)))
            return
        menu, entries = self._open(move.board)
        entry = next((entry for entry in entries if entry.option.id == answer.choice), None)
        if entry and entry.change:
            entry.change(move)
        changed = self.changed or bool(entry and entry.change)
        move.then(
            CheckGoals(), replace(self, menu=entry.leads_to or menu if entry else Menu(), begun=True, changed=changed)
        )

    def _open(self, board: Dungeon) -> tuple[Menu, list[Entry]]:
        return open_menu(Hand(board, self.source.for_seat(board.decider(self.source.seat))), self.menu)
