"""Cometfall as the rest of the program sees it."""

from app.kernel.game import Game
from app.kernel.records import union_of
from app.kernel.words import say

from .board import Arena
from .bot.smart import smart_bot
from .content.faults import pack_faults
from .content.pack import Pack
from .events.base import CrisisEvent
from .foresight import foresee
from .invariants import broken_invariants
from .offer import offer_of, seat_roles, set_up
from .rulebook import RULEBOOK
from .rulebook.coaching import coach
from .rulebook.refresher import BOX, REFRESHER
from .rules import effects  # noqa: F401 (it registers what each effect does, and brings in the last steps)
from .rules.ending import concede, end_early, result_of
from .rules.odds import dice_odds
from .scene.faces import catalogue_of
from .scene.layout import Scene
from .scene.previews import preview
from .state import State
from .steps import Question, Step
from .view import View, redeal, secrets_told, view_of

CRISIS: Game[Pack, State, Arena, View] = Game(
    id="crisis",
    name=say("Cometfall"),
    box=BOX,
    rulebook=RULEBOOK,
    refresher=REFRESHER,
    content_type=Pack,
    state_type=State,
    step_type=union_of(Step, Question),
    event_type=union_of(CrisisEvent),
    faults=pack_faults,
    catalogue=catalogue_of,
    offer=offer_of,
    set_up=set_up,
    board=Arena,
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
    odds=dice_odds,
    preview=preview,
)
