"""How the server logs: lines for people, or one JSON object a line for programs."""

from typing import Any

from app.web.settings import Settings

_FORMATTERS: dict[str, dict[str, Any]] = {
    "text": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"},
    "json": {
        "()": "pythonjsonlogger.json.JsonFormatter",
        "fmt": ["levelname", "name", "process", "message"],
        "rename_fields": {"levelname": "level", "name": "logger", "exc_info": "traceback"},
        "timestamp": "time",
    },
}


def log_config(settings: Settings) -> dict[str, Any]:
    level = settings.log_level.upper()
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"chosen": dict(_FORMATTERS[settings.log_format])},
        "handlers": {"errors": {"class": "logging.StreamHandler", "formatter": "chosen", "stream": "ext://sys.stderr"}},
        # The libraries stay at warnings, whatever the level: below that they log addresses and values.
        "root": {"handlers": ["errors"], "level": "WARNING"},
        "loggers": {"app": {"level": level}, "torchtable": {"level": level}},
    }
