"""The cards that a form shows beside itself."""

from app.games.common.faults import Path
from app.kernel.words import Words, say

from ...scene.faces import Face, Faces
from ...text.amounts import Reader
from ..cards import Pack, action_id
from ..vocabulary import ACTION_KINDS


def previews(pack: Pack, section: str, id: str) -> dict[Path, object]:
    if section == "campaigns":
        return {(): _campaign(pack, id)}
    faces = Faces(Reader(pack))  # Not `faces_of`: drafts would push the tables' packs out of its cache.
    shown: dict[Path, object] = {(): faces[id]}
    if section == "heroes":
        for kind in ACTION_KINDS:
            shown["actions", kind, "basic"] = faces[action_id(id, kind, advanced=False)]
            shown["actions", kind, "advanced"] = faces[action_id(id, kind, advanced=True)]
    return shown


def _campaign(pack: Pack, id: str) -> Face:
    card = pack.campaigns[id]
    quests: list[Words] = [
        say("{n}. {quest}", n=number, quest=pack.name(quest)) for number, quest in enumerate(card.quests, 1)
    ]
    return Face(id, "quest", card.name, icon="open-book", caption=say("Campaign"), text=tuple(quests), story=card.story)
