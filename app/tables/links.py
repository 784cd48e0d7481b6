"""The tokens of a group's links. Each kind opens something different."""

from app.tables.keys import Signer
from app.tables.records import Group, Player
from app.tables.visit import Member


class Links:
    def __init__(self, signer: Signer) -> None:
        self._signer = signer

    def invite(self, member: Member) -> str:
        member.as_player()
        return self.invite_to(member.group)

    def spectator(self, member: Member) -> str:
        return self.spectator_of(member.group)

    def personal(self, member: Member) -> str:
        return self.personal_of(member.as_player())

    # These three check nobody's rights.

    def invite_to(self, group: Group) -> str:
        return self._signer.token("invite", group.id, group.link_serial)

    def spectator_of(self, group: Group) -> str:
        return self._signer.token("spectator", group.id, group.link_serial)

    def personal_of(self, player: Player) -> str:
        return self._signer.token("personal", player.id, player.link_serial)
