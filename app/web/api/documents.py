"""The service's objects as the API's documents, in the caller's language."""

from collections.abc import Iterable

from app.kernel.decisions import Option
from app.kernel.game import Result
from app.kernel.setups import Amount, AnySetting, Scenario
from app.kernel.words import Language, Words, render
from app.tables import votes
from app.tables.library import Edition
from app.tables.log import LogEntry, Told
from app.tables.opening import Tokens
from app.tables.replay import Frame
from app.tables.table import OpenDecision, Table
from app.tables.visit import Visit
from app.web.api import shapes
from app.web.points import in_units


def optional(words: Words | None, language: Language) -> str | None:
    return None if words is None else render(words, language)


def game_document(edition: Edition, language: Language) -> shapes.Game:
    return {
        "id": edition.game.id,
        "name": render(edition.game.name, language),
        "cooperative": edition.game.cooperative,
        "scenarios": [_scenario(scenario, language) for scenario in edition.offer.scenarios if scenario.listed],
        "options": _settings(edition.offer.settings, language),
        "preferences": _settings(edition.offer.preferences, language),
    }


def _scenario(scenario: Scenario, language: Language) -> shapes.Scenario:
    own, counts = scenario.settings, range(scenario.min_seats, scenario.max_seats + 1)
    return {
        "id": scenario.id,
        "name": render(scenario.name, language),
        "summary": render(scenario.summary, language),
        "min_seats": scenario.min_seats,
        "max_seats": scenario.max_seats,
        "options": {str(seats): _settings(own(seats), language) for seats in counts} if own else {},
        "sides": [{"id": side.id, "name": render(side.name, language)} for side in scenario.sides],
    }


def _settings(settings: Iterable[AnySetting], language: Language) -> list[shapes.Setting]:
    return [_setting(one, render(one.name, language)) for one in settings]


def _setting(one: AnySetting, name: str) -> shapes.Setting:
    if isinstance(one, Amount):
        return shapes.AmountSetting(
            kind="amount", id=one.id, name=name, min=one.least, max=one.most, step=one.step, default=str(one.default)
        )
    return shapes.ChoiceSetting(kind="choice", id=one.id, name=name, choices=list(one.choices), default=one.default)


def opened_document(tokens: Tokens) -> shapes.OpenedTable:
    return {
        "id": tokens.id,
        "host_token": tokens.host,
        "spectator_token": tokens.spectator,
        "seats": [{"seat": number, "token": token} for number, token in enumerate(tokens.seats)],
    }


def table_document(visit: Visit, language: Language) -> shapes.TableDocument:
    table, pointer = visit.table, visit.table.pointer
    return {
        "id": table.id,
        "game": table.game.id,
        "scenario": table.setup.scenario,
        "version": table.version,
        "status": table.status,
        "view": visit.view,
        "decisions": [_decision(asked, language) for asked in visit.decisions],
        "waiting_for": list(table.waiting_for),
        "can_undo": visit.can_undo,
        "can_undo_action": visit.can_undo_action,
        "can_redo": visit.can_redo,
        "log": [entry for move in table.recent for entry in _told(visit, move, language)],
        "result": _result(table.result),
        "seats": _seats(table, language),
        "vote": _vote(table, language),
        "pointer": {"serial": pointer.serial, "name": pointer.name, "subject": pointer.subject} if pointer else None,
        "last_message": table.group.chat[-1].id if table.group.chat else 0,
        "last_side_messages": {side.id: said[-1].id for side in visit.sides if (said := visit.chat_of(side.id))},
        "seed_given": table.seeded,
        "imported": table.imported,
        "aids": table.aids,
        "revealed": table.revealed,
        "bot_paused": table.paused,
        "fault": optional(table.fault, language),
    }


def log_documents(entries: Iterable[LogEntry], language: Language) -> list[shapes.LogEntry]:
    return [
        {
            "version": entry.version,
            "text": render(entry.line.text, language),
            "rule": entry.line.rule,
            "tone": entry.line.tone,
            "dice": [{"colour": die.colour, "face": die.face} for die in entry.line.dice],
            "taken_back": entry.taken_back,
        }
        for entry in entries
    ]


def frame_document(frame: Frame, language: Language) -> shapes.ReplayFrame:
    return {
        "version": frame.version,
        "last_version": frame.last,
        "audience": sorted(frame.audience),
        "view": frame.view,
        "log": log_documents(frame.entries, language),
        "result": _result(frame.result),
        "fault": optional(frame.fault, language),
        "secrets": [render(line, language) for line in frame.secrets],
    }


def _told(visit: Visit, move: Told, language: Language) -> list[shapes.LogEntry]:
    key = ("api", language.code)
    entries: list[shapes.LogEntry] | None = move.memo.get(key)
    if entries is None:
        entries = log_documents(visit.table.entries([move], visit.audience), language)
        if move.is_fixed:
            move.memo[key] = entries
    return entries


def _decision(asked: OpenDecision, language: Language) -> shapes.Decision:
    decision = asked.decision
    return {
        "id": asked.id,
        "seat": decision.seat,
        "prompt": render(decision.prompt, language),
        "min": decision.min,
        "max": min(decision.max, len(decision.options)),
        "options": [_option(option, language) for option in decision.options],
    }


def _option(option: Option, language: Language) -> shapes.Option:
    return {
        "id": option.id,
        "label": render(option.label, language),
        "detail": optional(option.detail, language),
        "subject": option.subject,
        "points": len(option.points),
        "default_points": in_units(option.points),
    }


def _result(result: Result | None) -> shapes.Result | None:
    return None if result is None else {"winners": list(result.winners), "ending": result.ending}


def _seats(table: Table, language: Language) -> list[shapes.Seat]:
    return [
        {
            "seat": seat.number,
            "name": render(info.name, language),
            "role": info.role.id if info.role else None,
            "side": info.side.id if info.side else None,
            "owner": seat.owner,
            "played_by": seat.played_by,
        }
        for seat, info in zip(table.seats, table.seat_infos, strict=True)
    ]


def _vote(table: Table, language: Language) -> shapes.Vote | None:
    if table.vote is None:
        return None
    return {
        "id": table.vote.id,
        "motion": table.vote.motion,
        "question": render(votes.question(table), language),
        "version": table.vote.version,
        "agreed": list(table.vote.agreed),
        "undecided": [player.id for player in votes.undecided(table)],
    }
