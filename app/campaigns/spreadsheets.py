"""The sheet and the journal as CSV, in which no cell can act as a formula."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from app.campaigns.campaign import Campaign
from app.campaigns.entries import Quest, online_part
from app.campaigns.telling import OUTCOMES, Teller
from app.games.quest.text.names import ACTIONS, GEAR_KINDS
from app.kernel.words import Language, Words, join, say
from app.packs.spreadsheets.writing import as_csv
from app.tables.records import BOT

Part: TypeAlias = Literal["sheet", "journal"]
Row: TypeAlias = Sequence[Words | int]


def write(campaign: Campaign, part: Part, language: Language) -> bytes:
    return as_csv(_sheet(campaign) if part == "sheet" else _journal(campaign), language)


def _sheet(campaign: Campaign) -> Iterator[Row]:
    sheet = campaign.sheet
    yield [say("What"), say("Name"), say("Belongs to"), say("Capacity"), say("Advanced actions"), say("Outcome")]
    for hero in sheet.heroes.values():
        player = say("The bot") if hero.player_id == BOT else hero.player
        advanced = join((ACTIONS[kind] for kind in hero.advanced), ", ")
        yield [say("Hero"), hero.name, player, hero.capacity, advanced, ""]
        for gear in hero.gear:
            yield [GEAR_KINDS[gear.kind], gear.name, hero.name, "", "", ""]
    for quest in sheet.quests:
        yield [say("Quest"), quest.name, "", "", "", OUTCOMES[quest.outcome]]
    for card in sheet.pool:
        yield [say("Campaign pool"), card, "", "", "", ""]


def _journal(campaign: Campaign) -> Iterator[Row]:
    yield [
        *(say("Entry"), say("Date"), say("Title"), say("Outcome"), say("Rounds"), say("What happened"), say("Notes")),
        *(say("Struck"), say("Last written by"), say("Last written at")),
    ]
    for page in campaign.pages:
        entry, teller, latest, online = page.entry, Teller(page), page.revisions[-1], online_part(page.entry)
        yield [
            page.number,
            entry.date.isoformat() if entry.date else "",
            teller.title(entry),
            OUTCOMES[entry.outcome] if isinstance(entry, Quest) else "",
            online.rounds if online and isinstance(entry, Quest) else "",
            join(teller.lines(entry), " "),
            entry.notes,
            say("Struck") if page.struck else "",
            latest.by or say("The table"),
            latest.at.isoformat(),
        ]
