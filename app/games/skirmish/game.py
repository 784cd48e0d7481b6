"""Cinder Junction as the rest of the program sees it."""

from app.kernel.game import Game
from app.kernel.records import union_of
from app.kernel.words import say

from .board import Arena
from .bot.smart import smart_bot
from .content.cards import Pack
from .content.faults import pack_faults
from .events.base import SkirmishEvent
from .foresight import foresee
from .invariants import broken_invariants
from .offer import offer_of, seat_roles, set_up
from .rulebook import RULEBOOK
from .rulebook.coaching import coach
from .rulebook.refresher import BOX, REFRESHER
from .rules.conceding import concede
from .rules.ending import end_early, result_of
from .scene.faces import catalogue_of
from .scene.layout import Scene
from .scene.previews import preview
from .state import State
from .steps import Question, Step
from .view import View, departed, redeal, secrets_told, view_of


def _board(pack: Pack, state: State) -> Arena:
    return Arena(pack, state.table, state.secrets)


SKIRMISH: Game[Pack, State, Arena, View] = Game(
    id="skirmish",
    name=say("Cinder Junction"),
    box=BOX,
    rulebook=RULEBOOK,
    refresher=REFRESHER,
    content_type=Pack,
    state_type=State,
    step_type=union_of(Step, Question),
    event_type=union_of(SkirmishEvent),
    faults=pack_faults,
    catalogue=catalogue_of,
    offer=offer_of,
    set_up=set_up,
    board=_board,
    concede=concede,
    end_early=end_early,
    result=result_of,
    check=broken_invariants,
    view=view_of,
    laid_open=secrets_told,
    redeal=redeal,
    seat_roles=seat_roles,
    scene=Scene,
    foresee=foresee,
    bots={"smart": smart_bot},
    coach=coach,
    preview=preview,
    departed=departed,
)
