"""Who has to say yes to a knock. Nobody can tell who is knocking, so a rival's name takes more than one."""

from collections.abc import Collection
from dataclasses import dataclass

from app.kernel.words import Words, join, say
from app.tables.records import Group, Knock, Player


@dataclass(frozen=True)
class Admission:
    """One knock, as one of those who may answer it sees it."""

    group: Group
    knock: Knock
    doorkeeper: Player
    among_rivals: bool

    @property
    def guarded(self) -> Player | None:
        """Whose name was given, if it is somebody else's and opens a rival's secrets."""
        claimed = self.group.player(self.knock.player)
        if claimed is None or claimed.id == self.doorkeeper.id:
            return None
        return claimed if self.among_rivals else None

    @property
    def bar(self) -> Words | None:
        """Why this doorkeeper's yes cannot count."""
        if (claimed := self.guarded) is None:
            return None
        name = claimed.name
        if claimed.host:
            return say("That would show {name}’s secrets, and only they can allow it.", name=name)
        if claimed.here:
            return say("{name} is here on another device. Until they show as away, only they can allow it.", name=name)
        return None

    @property
    def note(self) -> Words | None:
        """What the doorkeeper should know before answering."""
        if (claimed := self.guarded) is None or self.bar:
            return self.bar
        terms = say(
            "It takes a yes from the host and from every player who is here, and shuts out {name}’s other devices.",
            name=claimed.name,
        )
        names = [player.name for player in self.group.players if player.id in self.knock.agreed]
        return join([terms, say("Agreed so far: {names}.", names=join(names))], " ") if names else terms

    def is_granted(self, doorkeepers: Collection[Player]) -> bool:
        """With this doorkeeper's yes. Those who are away are not asked: under a new host name everybody is."""
        agreed = {*self.knock.agreed, self.doorkeeper.id}
        needed = (player for player in doorkeepers if player.here or player.host)
        return self.guarded is None or all(player.id in agreed for player in needed)
