"""Adding a link to the chain: its targets are chosen, then its costs are paid (D15)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import join, say

from ..board import Arena
from ..events.chain import LinkAdded
from ..state import Link, Named
from ..steps import Move, Question, option_for
from ..text.cards import link_text
from ..text.names import name_of, subject_of
from .ending import end
from .links import aims_of, candidates
from .resources import pay
from .stats import stats_of
from .triggers import notice_all
from .zones import destroy

MOST_LINKS = 300
"""In one turn. Real turns have a dozen or two, so beyond this the effects are going round for ever."""
LINKS_REMEMBERED = 4


def announce(move: Move, link: Link) -> None:
    if len(link.targets) < len(aims_of(move.board.pack, link)):
        move.then(ChooseTarget(link))
    else:
        add_link(move, link)


class ChooseTarget(Question, frozen=True):
    link: Link

    def candidates(self, board: Arena) -> list[Named]:
        aim = aims_of(board.pack, self.link)[len(self.link.targets)]
        return candidates(board, stats_of(board), self.link.seat, aim)

    def ask(self, board: Arena) -> Decision:
        link, card = self.link, name_of(board.pack, self.link.source)
        if (aims := len(aims_of(board.pack, link))) > 1:
            prompt = say("Choose target {n} of {all} for {card}.", n=len(link.targets) + 1, all=aims, card=card)
        else:
            prompt = say("Choose the target for {card}.", card=card)
        return Decision(
            link.seat,
            join((prompt, link_text(board.pack, link)), " "),
            say("{hero} is choosing a target.", hero=board.name(link.seat)),
            [_target_option(board, named) for named in self.candidates(board)],
            subject=None if link.kind == "card" else subject_of(link.source.id),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        target = next(named for named in self.candidates(move.board) if str(named.id) == answer.choice)
        announce(move, replace(self.link, targets=(*self.link.targets, target)))


def _target_option(board: Arena, named: Named) -> Option:
    option = option_for(board, named)
    for place, link in enumerate(board.table.chain, 1):
        if link.id == named.id:
            option.label = say("{card}, link {n}", card=option.label, n=place)
    return option


def count_link(move: Move) -> bool:
    """False if it is one too many, which ends the duel."""
    table = move.board.table
    table.links_this_turn += 1
    if table.links_this_turn > MOST_LINKS:
        end(move, "endless")
    return table.ending is None


def add_link(move: Move, link: Link) -> None:
    board, table = move.board, move.board.table
    if not count_link(move):
        return
    table.chain.append(link)
    if link.kind != "proposal":
        table.recent_links = [*table.recent_links, link][-LINKS_REMEMBERED:]
    board.alert(1 - link.seat)
    move.tell(LinkAdded(board.hero(link.seat).named, link))
    if link.kind == "card":
        _pay_for_card(move, link)
    elif link.kind == "power":
        _pay_for_power(move, link)


def _pay_for_card(move: Move, link: Link) -> None:
    board, card = move.board, link.source.card
    board.secrets[link.seat].hand.remove(card)
    pay(move, link.seat, board.pack.costs[card])
    if card in board.pack.abilities:
        notice_all(board, link.seat, "ability_played")


def _pay_for_power(move: Move, link: Link) -> None:
    board, source = move.board, link.source
    power = board.pack.cards[source.card].powers[link.index]
    if source.card in board.pack.quests:
        resource = board.resource(link.seat, source.id)
        resource.quest = None
        resource.exhausted |= power.exhaust
        board.secrets[link.seat].face_down.append(source.card)
    else:
        piece = board.table.pieces[source.id]
        piece.exhausted |= power.exhaust
        piece.turned_over = source.card in board.pack.heroes
        if power.sacrifice:
            destroy(move, [piece], rule="D12")
    pay(move, link.seat, power.cost, first=source.id)
