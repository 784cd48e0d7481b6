"""A campaign seen together with its pack: where it stands, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from app.campaigns import departure
from app.campaigns.campaign import Campaign, Sort
from app.campaigns.matching import Matcher, is_called
from app.campaigns.sheet import Sheet
from app.games.quest.content.cards import Card
from app.games.quest.rules.supply import SUPPLY
from app.games.quest.scene.faces import faces_of
from app.kernel.words import Words, join, say

MOST_MILESTONES = 12


@dataclass(frozen=True, slots=True)
class Waypoint:
    name: Words
    card: Card | None
    state: Literal["won", "lost", "next", "ahead"]


@dataclass(frozen=True)
class Outlook:
    campaign: Campaign
    matcher: Matcher | None

    @property
    def title(self) -> Words:
        """Until somebody renames it, an online campaign has the pack's name for it, in each reader's language."""
        name, catalogue = self.campaign.details.name, self.matcher.catalogue if self.matcher else None
        if self.campaign.details.online and catalogue and catalogue.course and is_called(catalogue.course.name, name):
            return catalogue.course.name
        return name

    @cached_property
    def over(self) -> bool:
        return departure.is_over(self.campaign.sheet, self.matcher)

    @property
    def won(self) -> bool:
        return self.over and self.campaign.sheet.quests[-1].outcome == "won"

    @cached_property
    def scenario(self) -> str | None:
        """What is being played online, or would be next."""
        if self.campaign.outing:
            return self.campaign.outing.scenario
        return departure.next_scenario(self.campaign.sheet, self.matcher) if self.matcher else None

    @property
    def in_town(self) -> bool:
        return self.scenario == SUPPLY

    @property
    def quest(self) -> Card | None:
        return self.matcher.catalogue.cards["quest"].get(self.scenario or "") if self.matcher else None

    @property
    def scenario_name(self) -> Words:
        return say("Supply phase") if self.in_town else self.quest.name if self.quest else say("A quest")

    @cached_property
    def things(self) -> Sequence[departure.Thing]:
        return departure.things_on(self.campaign.sheet, self.matcher) if self.matcher else ()

    @property
    def unknown(self) -> Sequence[departure.Thing]:
        return [thing for thing in self.things if not thing.settled]

    @cached_property
    def luggage(self) -> departure.Luggage:
        return (
            departure.pack_up(self.campaign.sheet, self.matcher, self.scenario) if self.matcher else departure.Luggage()
        )

    @property
    def obstacle(self) -> Words | None:
        return self.luggage.obstacle(self.scenario or "")

    @cached_property
    def trail(self) -> Sequence[Waypoint]:
        """The quests behind the party, and those ahead if it follows the pack's campaign."""
        sheet = self.campaign.sheet
        trail = [
            Waypoint(self.name("quest", one.name), self.card("quest", one.name), one.outcome) for one in sheet.quests
        ]
        on_course = self.campaign.details.online or any(stop.card for stop in trail)
        if self.matcher and on_course and not self.over:
            for place, id in enumerate(departure.quests_ahead(sheet, self.matcher)):
                card = self.matcher.catalogue.cards["quest"][id]
                trail.append(Waypoint(card.name, card, "ahead" if place else "next"))
        return trail

    @cached_property
    def milestones(self) -> Sequence[Sheet]:
        """The sheet at this run's start, and after each of its latest quests and what followed it."""
        run = [page for page in self.campaign.standing if page.after.run == self.campaign.sheet.run]
        sheets = {len(page.after.quests): page.after for page in run}
        return list(sheets.values())[-MOST_MILESTONES:]

    def card(self, sort: Sort, name: str) -> Card | None:
        id = self.matcher.card(sort, name) if self.matcher else None
        return self.matcher.catalogue.cards[sort][id] if self.matcher and id else None

    def text(self, sort: Sort, name: str) -> Words:
        """What the card does. Until a campaign has been online, a name that the pack shares may mean another card."""
        online = self.campaign.details.online or self.campaign.tables
        id = self.matcher.card(sort, name) if self.matcher and online else None
        return join(faces_of(self.matcher.catalogue.pack)[id].text, " ") if self.matcher and id else ""

    def name(self, sort: Sort, name: str) -> Words:
        """Online, the pack's cards are named in each reader's language. What people typed stays as it is."""
        if self.matcher and self.campaign.details.online and (id := self.matcher.catalogue.named(sort, name)):
            return self.matcher.catalogue.cards[sort][id].name
        return name
