"""From an entry to the fields of its form."""

from app.campaigns import entries as e
from app.campaigns.entries import kind_of
from app.campaigns.sheet import Sheet
from app.games.quest.rules.supply import ACTIONS_PER_ROUND
from app.web.pages.campaigns.drafts import Draft

MOST_ROUNDS_OFFERED = 5


def draft_of(entry: e.Entry, sheet: Sheet) -> Draft:
    """`sheet` is the one before the entry."""
    draft = Draft()
    draft.put(date=entry.date, notes=entry.notes)
    if isinstance(entry, e.Start):
        _put_sheet(draft, entry)
        return draft
    if isinstance(entry, e.Quest):
        draft.put(name=entry.name, outcome=entry.outcome, final=entry.final)
    if isinstance(entry, e.Supply) and entry.online is None:
        _put_errands(draft, entry, sheet)
    for change in entry.changes:
        values = {name: getattr(change, name) for name in change.__struct_fields__}
        if gear := values.pop("gear", None):
            values |= {"name": gear.name, "kind": gear.kind}
        draft.add_row("changes", what=kind_of(change), player_was=values.get("player"), **values)
    return draft


def _put_sheet(draft: Draft, entry: e.Start) -> None:
    draft.put(pool="\n".join(entry.pool), supply_due=entry.supply_due)
    for quest in entry.quests:
        draft.add_row("quests", name=quest.name, outcome=quest.outcome)
    for hero in entry.heroes:
        row = draft.add_row("heroes", name=hero.name, id=hero.id, capacity=hero.capacity, advanced=hero.advanced)
        row.put(player=hero.player, player_was=hero.player, player_id=hero.player_id, sits_out=hero.sits_out)
        for gear in hero.gear:
            row.add_row("gear", name=gear.name, kind=gear.kind)


def _put_errands(draft: Draft, entry: e.Supply, sheet: Sheet) -> None:
    """Every hero gets a box for each supply phase that they are owed, and at least one."""
    for id in dict.fromkeys([*(errands.hero for errands in entry.errands), *(hero.id for hero in sheet.party)]):
        taken = [errands.actions for errands in entry.errands if errands.hero == id]
        offered = min(max(1, sheet.owed.get(id, 0)), MOST_ROUNDS_OFFERED)
        for actions in taken + [()] * (offered - len(taken)):
            row = draft.add_row("errands", hero=id)
            for action in actions:
                _put_action(row.add_row("actions", what=kind_of(action)), action)
            for _ in range(ACTIONS_PER_ROUND - len(actions)):
                row.add_row("actions")


def _put_action(row: Draft, action: e.SupplyAction) -> None:
    if isinstance(action, e.Trainer):
        row.put(action=action.action)
    if isinstance(action, e.Smith):
        row.put(discards=action.discards, name=action.gear and action.gear.name, kind=action.gear and action.gear.kind)
