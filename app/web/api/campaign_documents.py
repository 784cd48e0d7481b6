"""A campaign as the API shows it."""

from collections.abc import Sequence

from app.campaigns.adopting import Proposal
from app.campaigns.campaign import Page
from app.campaigns.entries import EarlierQuest
from app.campaigns.outlook import Outlook
from app.campaigns.sheet import Breach
from app.campaigns.telling import Teller
from app.kernel.words import Language, render
from app.tables.records import Group
from app.web.api import campaign_shapes as shapes
from app.web.api.documents import optional


def campaign_document(outlook: Outlook, group: Group, language: Language) -> shapes.Document:
    campaign, sheet, key = outlook.campaign, outlook.campaign.sheet, ("document", language.code)
    if key not in campaign.memo:
        campaign.memo[key] = [_page(page, language) for page in campaign.pages]
    return shapes.Document(
        id=campaign.id,
        version=campaign.version,
        played=campaign.played,
        over=outlook.over,
        details=campaign.details,
        players=[shapes.Person(player.id, player.name, player.host) for player in group.players],
        sheet=shapes.Standing(
            heroes=list(sheet.heroes.values()),
            supply_owed={id: sheet.owed[id] for id in sheet.heroes},
            pool=sheet.pool,
            quests=[EarlierQuest(quest.name, quest.outcome) for quest in sheet.quests],
            supply_due=sheet.supply_due,
            run=sheet.run,
        ),
        next=shapes.Next(
            table=campaign.outing.table if campaign.outing else None,
            scenario=outlook.scenario,
            unknown=[shapes.Unknown(thing.sort, thing.name) for thing in outlook.unknown],
            left_behind=[render(words, language) for words in outlook.luggage.left_behind],
            obstacle=optional(outlook.obstacle, language),
        ),
        journal=campaign.memo[key],
    )


def proposal_document(proposal: Proposal, language: Language) -> shapes.Proposal:
    found = proposal.differences
    added, changed, gone = (
        {section: [render(name, language) for name in names] for section, names in cards.items()}
        for cards in (found.added, found.changed, found.gone)
    )
    obstacles = [render(obstacle, language) for obstacle in proposal.obstacles]
    return shapes.Proposal(proposal.after.hash, added, changed, gone, found.rules, obstacles)


def breach_documents(breaches: Sequence[Breach], language: Language) -> list[shapes.Breach]:
    return [shapes.Breach(render(breach.words, language), breach.rule) for breach in breaches]


def _page(page: Page, language: Language) -> shapes.Page:
    lines = [render(line, language) for line in Teller(page).lines(page.entry)]
    breaches = breach_documents(page.breaches, language)
    return shapes.Page(page.number, len(page.revisions), page.struck, page.entry, lines, breaches, [*page.revisions])
