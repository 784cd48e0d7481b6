"""Writing in a journal: recording, correcting and striking entries, and naming the campaign."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.campaigns import folding
from app.campaigns.campaign import Campaign, Page
from app.campaigns.cleaning import cleaned, with_ids
from app.campaigns.entries import Changes, Entry, Quest, Supply, online_part
from app.campaigns.ledger import Desk, Ledger
from app.campaigns.sheet import Breach, Sheet
from app.kernel.errors import Refusal
from app.kernel.words import join, render, say
from app.tables.errors import Conflict
from app.tables.visit import Member


class Warned(Conflict):
    """Nothing was recorded, but it will be if its writer insists."""

    def __init__(self, breaches: Sequence[Breach]) -> None:
        super().__init__(join((breach.words for breach in breaches), " "))
        self.breaches = breaches


class Outdated(Conflict):
    """The edit was made to a revision that is no longer the latest."""

    def __init__(self, page: Page) -> None:
        by = page.revisions[-1].by
        super().__init__(say("{name} has changed this entry meanwhile, so your change was not saved.", name=by))
        self.page = page


class Editing:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    async def record(self, member: Member, entry: Entry, *, seen: int | None = None, insist: bool = False) -> int:
        """Gives the new entry's number. `seen` is how many entries its writer knew of."""
        by, entry = member.as_player().name, _fit(entry, None)

        async def work(desk: Desk) -> int:
            desk.need_room(for_new_entry=True)
            breaches = [*_clashes(desk.campaign, entry, seen), *folding.after(desk.campaign.sheet, entry)[1]]
            if breaches and not insist:
                raise Warned(breaches)
            return await desk.append(by, entry)

        return await self._ledger.change(member, work)

    async def correct(self, member: Member, number: int, revision: int, entry: Entry, *, insist: bool = False) -> None:
        by = member.as_player().name

        async def work(desk: Desk) -> None:
            page = desk.campaign.page(number)
            if type(entry) is not type(page.entry):
                raise Refusal(say("A correction cannot change the kind of an entry. Strike it and record another."))
            fitted = _fit(entry, page.entry)
            if fitted == page.entry and not page.struck:
                return
            _refuse_if_outdated(page, revision)
            desk.need_room(for_new_entry=False)
            if not insist and (breaches := list(_new_breaches(desk.campaign, page, fitted))):
                raise Warned(breaches)
            await desk.revise(by, number, fitted)

        await self._ledger.change(member, work)

    async def strike(self, member: Member, number: int, revision: int, *, struck: bool = True) -> None:
        """Or, with `struck` false, let it count again."""
        by = member.as_player().name

        async def work(desk: Desk) -> None:
            page = desk.campaign.page(number)
            if page.struck != struck:
                _refuse_if_outdated(page, revision)
                desk.need_room(for_new_entry=False)
                await desk.revise(by, number, page.entry, struck=struck)

        await self._ledger.change(member, work)

    async def rename(self, member: Member, name: str, was: str) -> None:
        async def work(desk: Desk) -> None:
            details = desk.campaign.details
            if details.name not in (was, name):
                raise Conflict(say("Somebody has renamed the campaign to “{name}” meanwhile.", name=details.name))
            await desk.set_details(cleaned(replace(details, name=name)))

        if not name.strip():
            raise Refusal(say("Please give the campaign a name."))
        await self._ledger.change(member, work)


def _fit(entry: Entry, corrected: Entry | None) -> Entry:
    """Only a table says that something was played at it."""
    if isinstance(entry, Quest | Supply):
        entry = replace(entry, online=online_part(corrected) if corrected else None)
    fitted = with_ids(cleaned(entry))
    if isinstance(fitted, Changes) and not (fitted.changes or fitted.notes):
        raise Refusal(say("There is nothing to record yet. Add a change or a note."))
    return fitted


def _refuse_if_outdated(page: Page, revision: int) -> None:
    if revision != len(page.revisions):
        raise Outdated(page)


def _clashes(campaign: Campaign, entry: Entry, seen: int | None) -> Iterator[Breach]:
    if campaign.outing and not isinstance(entry, Changes):
        yield Breach(say("An online table of this campaign is still running. Its result will come after this entry."))
    for page in campaign.pages[seen:] if seen is not None else ():
        twin = page.entry == entry if isinstance(entry, Changes) else type(page.entry) is type(entry)
        if twin and not page.struck:
            by = page.revisions[0].by or say("The table")
            yield Breach(say("{name} has just recorded an entry like this one. It may be the same.", name=by))


def _new_breaches(campaign: Campaign, page: Page, entry: Entry) -> Iterator[Breach]:
    """What a correction would break, in its own entry and in those after it."""

    def unheard(old: Page, sheet: Sheet, entry: Entry) -> tuple[Sheet, list[Breach]]:
        after, breaches = folding.after(sheet, entry)
        known = {render(breach.words) for breach in old.breaches}
        return after, [breach for breach in breaches if render(breach.words) not in known]

    sheet, breaches = unheard(page, page.before, entry)
    yield from breaches
    for later in campaign.standing:
        if later.number > page.number:
            sheet, breaches = unheard(later, sheet, later.entry)
            for breach in breaches:
                words = say("In entry {number}: {breach}", number=later.number, breach=breach.words)
                yield Breach(words, breach.rule)
