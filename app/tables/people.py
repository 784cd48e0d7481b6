"""The people of a group: founding it, joining, knocking, names and links."""

from dataclasses import replace

from app.kernel.words import say
from app.store import groups, tables
from app.store.database import AnyRow, Unit
from app.tables import limits, rows
from app.tables.admission import Admission
from app.tables.errors import Conflict, Forbidden, Missing
from app.tables.keeper import Keeper
from app.tables.keys import Bearer, Browser, Key, new_id
from app.tables.links import Links
from app.tables.records import Group, Player
from app.tables.remarks import LetIn, LinkReissued, Remark, SharedLinksReissued
from app.tables.visit import Member


class People:
    def __init__(self, keeper: Keeper, links: Links) -> None:
        self._keeper = keeper
        self._links = links

    async def found(
        self, unit: Unit, browser: Browser | None, name: str, language: str | None = None, *, open: bool = True
    ) -> Group:
        """A new group whose only player is its host."""
        empty = Group(new_id(), 0, open)
        await groups.add_group(unit, empty.id, open=open)
        await self._issue_shared_links(unit, empty)
        host = await self.add(unit, empty, name, language, host=True)
        if browser is not None:
            await groups.set_pass(unit, browser.hash, empty.id, "player", host.id)
        return replace(empty, players=(host,))

    async def add(self, unit: Unit, group: Group, name: str, language: str | None, *, host: bool = False) -> Player:
        """Call with the group locked."""
        if len(group.players) >= limits.PLAYERS:
            raise Conflict(say("A group cannot have more than {limit} players.", limit=limits.PLAYERS))
        name, language = _free_name(group, name), limits.clean_language(language)
        player = Player(new_id(), name, host, True, False, language, 0, None)
        await groups.add_player(unit, group.id, player.id, name, host=host, language=language)
        await self._issue_link(unit, group.id, player)
        return player

    async def join(self, member: Member, name: str, language: str | None = None) -> None:
        async def work(unit: Unit, group: Group) -> None:
            if not await _is_newcomer(unit, member.key, group):
                return
            if not group.open:
                raise Conflict(say("The game has started. Knock, and somebody at the table can let you in."))
            player = await self.add(unit, group, name, language)
            await _bind(unit, group, member.key.hash, player)

        await self._keeper.change_group(member.group.id, work)

    async def knock(self, member: Member, name: str) -> None:
        name = limits.clean_name(name)

        async def work(unit: Unit, group: Group) -> None:
            if not await _is_newcomer(unit, member.key, group):
                return
            await groups.delete_knocks(unit, group.id, member.key.hash)
            # The oldest makes room, so that forgotten knocks cannot bar the door.
            others = [knock for knock in group.knocks if knock.browser_hash != member.key.hash]
            for stale in others[: 1 - limits.KNOCKS]:
                await groups.delete_knocks(unit, group.id, stale.browser_hash)
            await groups.add_knock(unit, group.id, new_id(), member.key.hash, name)

        await self._keeper.change_group(member.group.id, work)

    async def admit(self, member: Member, knock_id: str, allow: bool = True) -> None:
        doorkeeper = member.as_player()

        async def work(unit: Unit, group: Group) -> None:
            knock = next((knock for knock in group.knocks if knock.id == knock_id), None)
            if knock is None:
                raise Conflict(say("That knock has been answered already."))
            doorkeepers = await _doorkeepers(unit, group)
            if doorkeeper.id not in (knock.player, *(player.id for player in doorkeepers)):
                raise Forbidden(say("Only somebody with a seat can do that."))
            if not allow:
                await groups.delete_knocks(unit, group.id, knock.browser_hash)
                return
            admission = Admission(group, knock, doorkeeper, bool(await self._contests(unit, group)))
            if admission.bar is not None:
                raise Forbidden(admission.bar)
            if admission.is_granted(doorkeepers):
                await self._let_in(unit, admission)
            else:
                await groups.set_agreed(unit, knock.id, rows.as_json(sorted({*knock.agreed, doorkeeper.id})))

        await self._keeper.change_group(member.group.id, work)

    async def rename(self, member: Member, name: str) -> None:
        id = member.as_player().id
        await self._keeper.change_group(
            member.group.id, lambda unit, group: groups.update_player(unit, id, name=_free_name(group, name, id))
        )

    async def set_language(self, member: Member, code: str | None) -> None:
        player, code = member.as_player(), limits.clean_language(code)
        if player.language != code:
            await self._keeper.change_group(
                member.group.id, lambda unit, group: groups.update_player(unit, player.id, language=code)
            )

    async def reissue(self, member: Member, player_id: str) -> str:
        """A new personal link. The old one ends, with every browser that it let in, except the one that asks."""
        asker = member.as_player() if player_id == member.player_id else member.as_host()

        async def work(unit: Unit, group: Group) -> str:
            player = _known(group, player_id)
            if player.id != asker.id and await self._is_rival(unit, group, asker):
                raise Forbidden(
                    say("With that link you could see {name}'s secrets. They can knock instead.", name=player.name)
                )
            token = await self._replace_link(unit, group, asker, player)
            if player.id == asker.id and isinstance(member.key, Browser):
                await _bind(unit, group, member.key.hash, player)
            return token

        return await self._keeper.change_group(member.group.id, work)

    async def reissue_shared(self, member: Member) -> Group:
        """New invite, spectator and replay links. The old ones end, and whoever is not a player is shut out."""
        host = member.as_host()

        async def work(unit: Unit, group: Group) -> Group:
            await groups.revoke_shared_links(unit, group.id)
            group = await rows.load_group(unit, group.id)
            await self._issue_shared_links(unit, group)
            await self._remark(unit, group, SharedLinksReissued(host.name))
            return group

        return await self._keeper.change_group(member.group.id, work)

    async def remove(self, member: Member, player_id: str) -> None:
        member.as_host()

        async def work(unit: Unit, group: Group) -> None:
            player = _known(group, player_id)
            if player.host:
                raise Conflict(say("The host cannot be removed."))
            for row in await tables.tables_in(unit, group.id):
                seats = rows.seats_in(row)
                others = tuple(seat for seat in seats if player.id not in (seat.owner, seat.stand_in))
                if row.status != "lobby" and others != seats:
                    raise Conflict(say("{name} has played here and cannot be removed.", name=player.name))
                if others != seats:
                    await (await self._keeper.edit(unit, row.id)).set(seats=others)
            await groups.delete_player(unit, player.id)

        await self._keeper.change_group(member.group.id, work)

    async def _let_in(self, unit: Unit, admission: Admission) -> None:
        group, knock, opener = admission.group, admission.knock, admission.doorkeeper
        player = group.player(knock.player) or await self.add(unit, group, knock.name, None)
        if admission.guarded and admission.among_rivals:
            # The host may be an opponent too. This way it cannot be done without the player noticing.
            opener = next(one for one in group.players if one.host)
            await self._replace_link(unit, group, opener, player)
        await _bind(unit, group, knock.browser_hash, player)
        await self._remark(unit, group, LetIn(opener.name, player.name))

    async def _contests(self, unit: Unit, group: Group) -> list[AnyRow]:
        """All tables with opposing sides: a lobby's secrets are to come, and a finished game's are in its replay."""
        editions, own = self._keeper.library.editions, await tables.tables_in(unit, group.id)
        return [row for row in own if row.game not in editions or not editions[row.game].game.cooperative]

    async def _is_rival(self, unit: Unit, group: Group, player: Player) -> bool:
        """Whether they have played a side, or may yet. The host of a table opened by the API has not."""
        return any(
            row.status == "lobby" or any(player.id in seat.known_to for seat in rows.seats_in(row))
            for row in await self._contests(unit, group)
        )

    async def _replace_link(self, unit: Unit, group: Group, asker: Player, old: Player) -> str:
        player = replace(old, link_serial=old.link_serial + 1)
        # Whoever had the old link may have left a webhook behind.
        await groups.update_player(unit, player.id, link_serial=player.link_serial, webhook=None)
        await groups.revoke_passes(unit, player.id)
        await self._remark(unit, group, LinkReissued(asker.name, player.name))
        return await self._issue_link(unit, group.id, player)

    async def _issue_link(self, unit: Unit, group_id: str, player: Player) -> str:
        token = self._links.personal_of(player)
        await groups.set_pass(unit, Bearer(token).hash, group_id, "player", player.id)
        return token

    async def _issue_shared_links(self, unit: Unit, group: Group) -> None:
        await groups.set_pass(unit, Bearer(self._links.invite_to(group)).hash, group.id, "invited")
        await groups.set_pass(unit, Bearer(self._links.spectator_of(group)).hash, group.id, "spectator")

    async def _remark(self, unit: Unit, group: Group, remark: Remark) -> None:
        """A finished contest is told too, since it may be rewound."""
        latest_contest = [row.id for row in await self._contests(unit, group) if row.status != "lobby"][-1:]
        for row in await tables.tables_in(unit, group.id):
            if row.status == "running" or row.id in latest_contest:
                await (await self._keeper.edit(unit, row.id)).remark(remark)


def _known(group: Group, player_id: str) -> Player:
    if (player := group.player(player_id)) is None:
        raise Missing(say("There is no such player here."))
    return player


def _free_name(group: Group, name: str, own_id: str | None = None) -> str:
    name = limits.clean_name(name)
    if (namesake := rows.named(group.players, name)) and namesake.id != own_id:
        raise Conflict(say("Somebody here is called {name} already.", name=namesake.name))
    return name


async def _is_newcomer(unit: Unit, key: Key, group: Group) -> bool:
    """Looks again under the lock, so that a double click makes one player."""
    held = await groups.pass_of(unit, key.hash, group.id)
    # The invite's own token must never turn into a player, or everybody who has the link would be that player.
    if not isinstance(key, Browser) or held is None or held.rank == "spectator":
        raise Forbidden(say("To play, open the invite link in a browser."))
    return bool(held.rank == "invited")


async def _doorkeepers(unit: Unit, group: Group) -> list[Player]:
    """The host and whoever has a seat, or everybody while nobody has one."""
    seats = [seat for row in await tables.tables_in(unit, group.id) for seat in rows.seats_in(row)]
    seated = {id for seat in seats for id in (seat.owner, seat.stand_in)}
    return [player for player in group.players if player.host or player.id in seated or not seats]


async def _bind(unit: Unit, group: Group, browser_hash: str, player: Player) -> None:
    await groups.set_pass(unit, browser_hash, group.id, "player", player.id)
    await groups.delete_knocks(unit, group.id, browser_hash)
