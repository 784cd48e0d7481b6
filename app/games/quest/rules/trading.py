"""Trading gear before the next quest (Q61). A gift needs only room; a swap needs the other hero's yes."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Board, Dungeon
from ..events.heroes import SwapDeclined, Traded
from ..state import Hero
from ..steps import Move, Question
from ..text.names import card_subject, hero_subject
from .carrying import can_carry, exchanged
from .gear import gear_detail, gear_option


def works(board: Board, giver: Hero, card: str, taker: Hero, back: str | None) -> bool:
    """Whether both still have their cards, and could carry what they would end up with."""
    return (
        card in giver.gear
        and (back is None or back in taker.gear)
        and can_carry(board.pack, exchanged(giver.gear, card, back), giver.capacity)
        and can_carry(board.pack, exchanged(taker.gear, back, card), taker.capacity)
    )


def _deals(board: Board, giver: Hero, card: str) -> list[tuple[Hero, str | None]]:
    """Who could take this card, and for what in return."""
    others = board.standing(giver.seat)[1:]
    return [(one, back) for one in others for back in (None, *one.gear) if works(board, giver, card, one, back)]


def _hand_over(move: Move, giver: Hero, card: str, taker: Hero) -> None:
    giver.gear.remove(card)
    taker.gear.append(card)
    move.tell(Traded(giver.card, card, taker.card))


class Trade(Question, frozen=True):
    """Partners are picked afterwards, so that others' trades seldom close this decision."""

    seat: int

    def ask(self, board: Dungeon) -> Decision:
        hero, name = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        options = [Option("done", say("Ready for the next quest"))]
        for card in hero.gear:
            if _deals(board, hero, card):
                options.append(
                    gear_option(board, card, say("Trade “{gear}”", gear=board.pack.name(card)), f"trade:{card}")
                )
        prompt = say("Does {hero} want to trade gear?", hero=name)
        return Decision(self.seat, prompt, say("{hero} is packing.", hero=name), options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice != "done":
            move.then(PickDeal(self.seat, answer.choice.removeprefix("trade:")), self)


class PickDeal(Question, frozen=True):
    seat: int
    card: str

    def ask(self, board: Dungeon) -> Decision:
        pack, hero, options = board.pack, board.hero(self.seat), []
        for other, back in _deals(board, hero, self.card):
            who = pack.name(other.card)
            if back is None:
                options.append(
                    Option(f"{other.seat}:", say("Give it to {hero}", hero=who), subject=hero_subject(other.card))
                )
            else:
                label = say("Swap it for {hero}'s “{gear}”", hero=who, gear=pack.name(back))
                options.append(gear_option(board, back, label, f"{other.seat}:{back}"))
        options.append(Option("keep", say("Keep it")))
        prompt = say("Who should have “{gear}”?", gear=pack.name(self.card))
        doing = say("{hero} is trading gear.", hero=pack.name(hero.card))
        return Decision(self.seat, prompt, doing, options, subject=card_subject(self.card))

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == "keep":
            return
        other, _, back = answer.choice.partition(":")
        if back:
            move.then(AcceptSwap(int(other), back, self.seat, self.card))
        else:
            _hand_over(move, move.board.hero(self.seat), self.card, move.board.hero(int(other)))


class AcceptSwap(Question, frozen=True):
    seat: int
    gives: str
    partner: int
    gets: str

    def ask(self, board: Dungeon) -> Decision:
        pack, hero, partner = board.pack, board.hero(self.seat), board.hero(self.partner)
        prompt = say(
            "{partner} offers “{gets}” for {hero}'s “{gives}”.",
            partner=pack.name(partner.card),
            gets=pack.name(self.gets),
            hero=pack.name(hero.card),
            gives=pack.name(self.gives),
        )
        options = [Option("yes", say("Swap"), gear_detail(board, self.gets)), Option("no", say("Keep it"))]
        doing = say("{hero} is considering a swap.", hero=pack.name(hero.card))
        still_on = works(board, hero, self.gives, partner, self.gets)
        return Decision(self.seat, prompt, doing, options if still_on else [], subject=card_subject(self.gets))

    def resolve(self, move: Move, answer: Answer) -> None:
        hero, partner = move.board.hero(self.seat), move.board.hero(self.partner)
        if answer.choice == "no":
            move.tell(SwapDeclined(hero.card, self.gives))
        else:
            _hand_over(move, partner, self.gets, hero)
            _hand_over(move, hero, self.gives, partner)
