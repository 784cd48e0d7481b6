"""The code may assume neither POSIX nor a default encoding. Nothing here runs on Windows, so the source is read."""

import ast
import re

import pytest

from tests.support.server import ROOT

POSIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty", "uvloop", "zoneinfo"}
POSIX_NAMES = re.compile(
    r"\.(fork|killpg|get[eu]*[ugp]g?id(?<!getpid)|setsid|f?chown|nice|uname|sched_\w+|sysconf|mkfifo|tzset|setitimer"
    r"|SIG(?!INT|TERM)[A-Z]+\d?|AF_UNIX|SO_REUSEPORT|add_signal_handler)$"
)
# Where the encoding stands among the arguments.
TEXT_CALLS = {"read_text": 0, "write_text": 1, "FileHandler": 2, "TextIOWrapper": 1}
OPENERS = {"open", "fdopen"}


def assumptions_in(node):
    if isinstance(node, ast.If) and _is_not_windows(node.test):
        return []
    found = [ast.unparse(node)] if _needs_posix(node) or _takes_the_default_encoding(node) else []
    return found + [one for child in ast.iter_child_nodes(node) for one in assumptions_in(child)]


def _is_not_windows(test):
    match test:
        case ast.Compare(ast.Attribute(attr="platform"), [ast.NotEq()], [ast.Constant("win32")]):
            return True
    return False


def _needs_posix(node):
    match node:
        case ast.Import(names=names):
            return any(alias.name in POSIX_MODULES for alias in names)
        case ast.ImportFrom(module=module):
            return module in POSIX_MODULES
        case ast.Attribute(attr=name):
            return POSIX_NAMES.match(f".{name}")
        case ast.Constant(value=str(text)):
            return re.search(r"%-[dmHI]|^/(tmp|dev|proc|var|etc)\b", text)
    return False


def _takes_the_default_encoding(node):
    if not isinstance(node, ast.Call) or any(keyword.arg == "encoding" for keyword in node.keywords):
        return False
    name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
    if name in TEXT_CALLS:
        return len(node.args) <= TEXT_CALLS[name]
    if name not in OPENERS:
        return False
    owner = ast.unparse(node.func).rpartition(".")[0]
    binary = any(re.fullmatch(r"'[rwax+]*b\+?'", ast.unparse(argument)) for argument in node.args)
    # Tables, campaigns and archives are opened too.
    return not binary and re.search(r"^$|^os$|path|file|Path\(", owner) is not None


@pytest.mark.parametrize(
    "source",
    ["import fcntl", "os.fork()", "signal.SIGHUP", "f'{d:%-d}'", "p.read_text()", "open(p)", "path.open('w')"],
)
def test_each_kind_of_assumption_is_noticed(source):
    assert len(assumptions_in(ast.parse(source))) == 1


def test_the_source_makes_none():
    files = [*(ROOT / "app").rglob("*.py"), *(ROOT / "migrations").rglob("*.py")]
    found = {str(file): assumptions_in(ast.parse(file.read_bytes())) for file in files}
    assert len(found) > 100
    assert {file: assumptions for file, assumptions in found.items() if assumptions} == {}
