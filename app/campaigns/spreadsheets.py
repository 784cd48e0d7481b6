"""The sheet and the journal as CSV, in which no cell can act as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from app.campaigns.campaign import Campaign
from app.campaigns.entries import Quest, online_part
from app.campaigns.telling import OUTCOMES, Teller
from app.games.quest.names import ACTIONS, GEAR_KINDS
from app.kernel.words import Language, Words, join, render, say
from app.tables.records import BOT

Part: TypeAlias = Literal["sheet", "journal"]
Row: TypeAlias = Sequence[Words | int]

# A spreadsheet that expects another separator splits cells elsewhere, so a formula may not follow any of them.
_FORMULA = re.compile(r"""(^|[,;\t\n])(?=[ "\u200b-\u200f\u2060\ufeff]*[=+\-@＝＋－＠])""")


def write(campaign: Campaign, part: Part, language: Language) -> bytes:
    rows = _sheet(campaign) if part == "sheet" else _journal(campaign)
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(_cells(row, language) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, spreadsheets on Windows guess another encoding.


def _cells(row: Row, language: Language) -> Iterable[str]:
    return [_FORMULA.sub(r"\1'", render(cell, language)) for cell in row]


def _sheet(campaign: Campaign) -> Iterator[Row]:
    sheet = campaign.sheet
    yield [say("What"), say("Name"), say("Belongs to"), say("Capacity"), say("Advanced actions"), say("Outcome")]
    for hero in sheet.heroes.values():
        player = say("The bot") if hero.account == BOT else hero.player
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
