"""Setting off the texts of cards, and carrying them out."""

from collections.abc import Iterable

from ..content.vocabulary import STATS, Effect, Moment
from ..events.actions import Mustered
from ..state import LAST_STEP, WARRIOR
from ..steps import Move, Step
from .figures import kill, land
from .gains import PickStat, change_glory, change_rage
from .occasions import Occasion


def trigger(move: Move, moment: Moment, occasion: Occasion, cards: Iterable[str] | None = None) -> None:
    """Without `cards`: the upgrades of the clan and of the figures that are there."""
    for card in move.board.in_force(occasion.seat, occasion.own) if cards is None else cards:
        for effect in move.board.pack.strength_cards[card].effects:
            if effect.at == moment:
                move.then(ApplyEffect(card, effect, occasion))


class ApplyEffect(Step, frozen=True):
    card: str
    effect: Effect
    occasion: Occasion

    def run(self, move: Move) -> None:
        seat = self.occasion.seat
        if move.board.clans[seat].conceded:
            return
        amount = self.effect.amount * self.occasion.count(move.board, self.effect.per)
        match self.effect.do:
            case "glory":
                change_glory(move, seat, amount, "cards", self.card)
            case "rage":
                change_rage(move, seat, amount, self.card)
            case "raise":
                move.then(*[PickStat(seat, self.card)] * min(amount, len(STATS) * LAST_STEP))
            case "steal":
                self._steal(move, amount)
            case "drain":
                for rival in self.occasion.rivals:
                    change_rage(move, rival, -amount, self.card)
            case "slay":
                self._slay(move, amount)
            case "muster":
                self._muster(move, amount)

    def _steal(self, move: Move, amount: int) -> None:
        battle = move.board.table.last_battle
        if battle is not None and battle.winner is not None:
            amount = min(amount, move.board.clans[battle.winner].score)
            change_glory(move, battle.winner, -amount, "cards", self.card)
            change_glory(move, self.occasion.seat, amount, "cards", self.card)

    def _slay(self, move: Move, amount: int) -> None:
        if (province := self.occasion.province) is not None:
            for rival in self.occasion.rivals:
                count = min(amount, move.board.present(rival, province).count(WARRIOR))
                kill(move, rival, (WARRIOR,) * count, province, None, self.card)

    def _muster(self, move: Move, amount: int) -> None:
        board, seat, province = move.board, self.occasion.seat, self.occasion.province
        if province is None:
            return
        clan = board.clans[seat]
        count = min(amount, clan.reserve.count(WARRIOR), board.room(province), board.spare_horns(seat))
        for _ in range(count):
            land(clan, WARRIOR, province)
        if count:
            move.tell(Mustered(board.actor(seat), (WARRIOR,) * count, province, self.card))
