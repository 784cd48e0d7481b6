"""The server's socket, and what the system must allow it."""

import socket
import sys
from contextlib import suppress

from app.cli.console import fail

_MOST_OPEN_FILES = (65_536, 10_240)  # macOS allows only the second.
# Accepted connections inherit these, where the system has them. A reader who has stopped reading then holds little of
# the kernel's memory, and is dropped after two minutes.
_AGAINST_STALLED_READERS = {"TCP_NOTSENT_LOWAT": 32 * 1024, "TCP_USER_TIMEOUT": 120_000}
# A Python that was built for old systems, as conda-forge's is, lacks the name of what Linux can do.
_UNNAMED_OPTIONS = {"TCP_NOTSENT_LOWAT": 25} if sys.platform == "linux" else {}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        fail(f"Cannot listen on {host}, port {port}: {error.strerror or error}. Try another --port or --host.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for name, value in _AGAINST_STALLED_READERS.items():
        if option := getattr(socket, name, _UNNAMED_OPTIONS.get(name)):
            with suppress(OSError):
                listener.setsockopt(socket.IPPROTO_TCP, option, value)
    listener.set_inheritable(True)
    return listener


def allow_many_connections() -> None:
    """Every stream is an open file, and the usual limit on those is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _MOST_OPEN_FILES:
            with suppress(ValueError, OSError):
                if 0 <= soft < (allowed := wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                return


def local_address(host: str, port: int) -> str:
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
