"""The Emberdeep as the rest of the program sees it."""

from app.games.common.editable import Editable
from app.kernel.records import union_of
from app.kernel.words import say

from .board import Dungeon
from .bot.smart import smart_bot
from .content.cards import Pack
from .content.faults import pack_faults
from .content.labels import LABELS
from .content.spreadsheet.sheets import SHEETS
from .events.base import QuestEvent
from .foresight import dice_odds, foresee
from .invariants import broken_invariants
from .offer import offer_of, seat_roles, set_up
from .rulebook import RULEBOOK
from .rulebook.coaching import coach
from .rulebook.refresher import BOX, REFRESHER
from .rules import branching  # noqa: F401 (nothing else imports it, and `step_type` needs its steps)
from .rules.by_hand import adjusting  # noqa: F401 (likewise)
from .rules.ending import concede, end_early
from .rules.party import result_of
from .scene.catalogue import catalogue_of
from .scene.layout import Scene
from .state import State
from .steps import Question, Step
from .view import View, redeal, secrets_told, view_of


def _board(pack: Pack, state: State) -> Dungeon:
    return Dungeon(pack, state.table, state.secrets)


QUEST: Editable[Pack, State, Dungeon, View] = Editable(
    id="quest",
    name=say("The Emberdeep"),
    box=BOX,
    rulebook=RULEBOOK,
    refresher=REFRESHER,
    cooperative=True,
    one_view=True,
    content_type=Pack,
    state_type=State,
    step_type=union_of(Step, Question),
    event_type=union_of(QuestEvent),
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
    odds=dice_odds,
    labels=LABELS,
    sheets=SHEETS,
)
