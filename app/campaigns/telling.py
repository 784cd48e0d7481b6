"""Entries in words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from app.campaigns import entries as e
from app.campaigns.campaign import Page, Sort
from app.games.quest.text.names import ACTIONS, GEAR_KINDS
from app.kernel.words import Words, join, say
from app.tables.records import BOT

OUTCOMES: Mapping[e.Outcome, Words] = {"won": say("Won"), "lost": say("Lost")}

Naming = Callable[[Sort, str], Words]


def as_written(sort: Sort, name: str) -> Words:
    return name


@dataclass(frozen=True)
class Teller:
    page: Page
    name: Naming = as_written

    def title(self, entry: e.Entry) -> Words:
        match entry:
            case e.Start() if entry.quests:
                return say("The story so far")
            case e.Start():
                return (
                    say("Run {n} begins", n=self.page.before.run + 1)
                    if self.page.before.run
                    else say("The party gathers")
                )
            case e.Quest():
                return self.name("quest", entry.name)
            case e.Supply():
                return say("Supply phase")
        return say("Between quests")

    def lines(self, entry: e.Entry) -> list[Words]:
        if isinstance(entry, e.Start):
            return list(self._sheet(entry))
        errands = entry.errands if isinstance(entry, e.Supply) else ()
        visits = [self._action(one.hero, action) for one in errands for action in one.actions]
        return visits + [self._change(change) for change in entry.changes]

    def hero(self, id: str) -> Words:
        hero = self.page.after.heroes.get(id) or self.page.before.heroes.get(id)
        return self.name("hero", hero.name if hero else id)

    def _gear(self, gear: e.Gear) -> Words:
        return say("“{gear}” ({kind})", gear=self.name("gear", gear.name), kind=GEAR_KINDS[gear.kind])

    def _sheet(self, entry: e.Start) -> Iterator[Words]:
        for quest in entry.quests:
            yield say("{quest}: {outcome}", quest=self.name("quest", quest.name), outcome=OUTCOMES[quest.outcome])
        for hero in entry.heroes:
            name = self.name("hero", hero.name)
            parts = [_played_by(name, hero.player, hero.player_id) or say("{hero} is in the party.", hero=name)]
            if hero.capacity > 1:
                parts.append(say("Capacity: {n}.", n=hero.capacity))
            if hero.advanced:
                parts.append(say("Advanced: {actions}.", actions=join(ACTIONS[kind] for kind in hero.advanced)))
            if hero.gear:
                parts.append(say("Gear: {gear}.", gear=join(map(self._gear, hero.gear))))
            yield join(parts, " ")
        if entry.pool:
            yield say("In the pool: {cards}.", cards=join(self.name("pool", card) for card in entry.pool))

    def _action(self, id: str, action: e.SupplyAction) -> Words:
        hero = self.hero(id)
        if isinstance(action, e.Trainer):
            return say("{hero} trains the advanced {action}.", hero=hero, action=ACTIONS[action.action])
        if isinstance(action, e.Arena):
            return say("{hero} gains capacity in the arena.", hero=hero)
        if action.gear is None:
            visit = say("{hero} takes nothing from the smith.", hero=hero)
        else:
            visit = say("{hero} gets {gear} from the smith.", hero=hero, gear=self._gear(action.gear))
        return join([visit, self._change(e.Loses(id, action.discards))], " ") if action.discards else visit

    def _change(self, change: e.Change) -> Words:
        match change:
            case e.Joins():
                hero = self.name("hero", change.name)
                joins = say("{hero} joins the party.", hero=hero)
                played_by = _played_by(hero, change.player, change.player_id)
                return join([joins, played_by], " ") if played_by else joins
            case e.ToPool():
                return say("“{card}” goes into the pool.", card=self.name("pool", change.name))
            case e.FromPool():
                return say("“{card}” leaves the pool.", card=self.name("pool", change.name))
            case e.Slain():
                return say("“{card}” is defeated for good.", card=self.name("pool", change.name))
            case e.Retires() | e.SitsOut() | e.Returns() | e.ChangesHands():
                return _party_change(self.hero(change.hero), change)
        return self._hero_change(self.hero(change.hero), change)

    def _hero_change(
        self, hero: Words, change: e.Gains | e.Loses | e.Gives | e.Learns | e.Forgets | e.Capacity
    ) -> Words:
        match change:
            case e.Gains():
                return say("{hero} gains {gear}.", hero=hero, gear=self._gear(change.gear))
            case e.Loses():
                return say("{hero} parts with “{gear}”.", hero=hero, gear=self.name("gear", change.name))
            case e.Gives():
                gear, other = self.name("gear", change.name), self.hero(change.to)
                return say("{hero} gives “{gear}” to {other}.", hero=hero, gear=gear, other=other)
            case e.Learns():
                return say("{hero} learns the advanced {action}.", hero=hero, action=ACTIONS[change.action])
            case e.Forgets():
                return say("{hero} goes back to the basic {action}.", hero=hero, action=ACTIONS[change.action])
        if change.by < 0:
            return say("{hero} can carry {n} less.", hero=hero, n=-change.by)
        return say("{hero} can carry {n} more.", hero=hero, n=change.by)


def _party_change(hero: Words, change: e.Retires | e.SitsOut | e.Returns | e.ChangesHands) -> Words:
    match change:
        case e.Retires():
            return say("{hero} retires.", hero=hero)
        case e.SitsOut():
            return say("{hero} sits out.", hero=hero)
        case e.Returns():
            return say("{hero} is back in the party.", hero=hero)
    return _played_by(hero, change.player, change.player_id) or say("Anybody plays {hero}.", hero=hero)


def _played_by(hero: Words, player: str, player_id: str) -> Words | None:
    if player_id == BOT:
        return say("The bot plays {hero}.", hero=hero)
    return say("{player} plays {hero}.", player=player, hero=hero) if player else None
