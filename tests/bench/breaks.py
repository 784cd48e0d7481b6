"""`python -m tests.bench.breaks GAME`: how many random small edits to a game's rules do its `rule` tests catch?

Each edit is made alone, in a temporary copy. A test that fails, crashes or runs on and on has caught it.
"""

import argparse
import ast
import json
import os
import random
import resource
import shutil
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from contextlib import chdir, suppress
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from tests.bench.edits import edits_in

CHECKOUT = Path(__file__).parents[2]
FLAGS = ["-x", "-q", "-m", "rule", "--tb=line", "--assert=plain"]
PLUGINS = ["-p", "pytest_timeout", "-p", "anyio.pytest_plugin", "-p", "no:cacheprovider"]
FIRST_TRIES = 8
MEMORY = 2 * 2**30
SURVEY, OUTPUT = Path("survey.json"), Path("output.txt")


class Survey:
    """A pytest plugin that notes what each test costs and which lines of the rules it runs."""

    def __init__(self, rules):
        self.rules, self.lines, self.seconds = str(rules.resolve()), defaultdict(set), {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        def on_line(frame, _event, _argument):
            self.lines[f"{frame.f_code.co_filename}:{frame.f_lineno}"].add(item.nodeid)
            return on_line

        started = time.process_time()
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename.startswith(self.rules) else None)
        try:
            return (yield)
        finally:
            sys.settrace(None)
            self.seconds[item.nodeid] = time.process_time() - started

    def pytest_sessionfinish(self):
        libraries = [name for name in sys.modules if name.partition(".")[0] not in ("app", "tests")]
        lines = {line: sorted(tests, key=self.seconds.get) for line, tests in self.lines.items()}
        SURVEY.write_text(json.dumps({"lines": lines, "seconds": self.seconds, "libraries": libraries}))


def passes(*batches, plugins=(), cpu_seconds=600):
    """Runs the batches of tests in a fork, which imports the copy's code afresh."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        with OUTPUT.open("w") as output:
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
        for limit, most in (resource.RLIMIT_CPU, cpu_seconds), (resource.RLIMIT_AS, MEMORY):
            resource.setrlimit(limit, (most, most))
        failed = any(pytest.main([*FLAGS, *PLUGINS, *batch], list(plugins)) for batch in batches if batch)
        sys.stdout.flush()
        os._exit(failed)
    finally:
        traceback.print_exc()
        os._exit(1)


def enter(copy):
    for name in ("app", "tests", "templates", "static", "migrations", "docs"):
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(CHECKOUT / "pyproject.toml", copy)
    sys.path.insert(0, str(copy))
    for name in [name for name in sys.modules if name.partition(".")[0] in ("app", "tests")]:
        del sys.modules[name]
    if not Path(import_module("app").__file__).is_relative_to(copy):
        sys.exit("The tests would not import the copy's app.")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"


def survivors(game, seed, breaks):
    rules, sys.dont_write_bytecode = Path("app/games", game, "rules"), False
    if not passes([f"tests/games/{game}"], plugins=[Survey(rules)]):
        sys.exit(f"{OUTPUT.read_text()}\nThe tests fail before anything is broken.")
    survey = json.loads(SURVEY.read_text())
    for library in survey["libraries"]:
        with suppress(ImportError):  # Some modules are made up by others and have no file.
            import_module(library)
    sys.dont_write_bytecode = True  # Python takes an edit of the same size in the same second for no edit.
    files = sorted({test.partition("::")[0] for test in survey["seconds"]})
    limit = round(sum(survey["seconds"].values())) + 5
    if not passes(list(survey["seconds"]), files, cpu_seconds=2 * limit):
        sys.exit(f"{OUTPUT.read_text()}\nThe unbroken tests fail when run as for a break.")
    edits = [(path, edit) for path in sorted(rules.rglob("*.py")) for edit in edits_in(ast.parse(path.read_text()))]
    print(f"{game}: {breaks} of {len(edits)} possible edits, against {len(survey['seconds'])} tests", flush=True)
    for path, edit in random.Random(seed).sample(edits, breaks):
        source, line = path.read_text(), edit.node.lineno
        broken = edit.applied_to(source)
        compile(broken, path, "exec")  # A syntax error must not count as a catch.
        covering = survey["lines"].get(f"{path.resolve()}:{line}", [])
        Path(cache_from_source(path)).unlink(missing_ok=True)
        path.write_text(broken)
        if passes(covering[:FIRST_TRIES], files, cpu_seconds=limit):
            yield f"{path}:{line}: {edit}"
        path.write_text(source)


def main():
    games = sorted(rules.parent.name for rules in CHECKOUT.glob("app/games/*/rules"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--breaks", type=int, default=30)
    arguments = parser.parse_args()
    if not 1 <= arguments.breaks <= 300:
        parser.error("--breaks must be from 1 to 300")
    caught = arguments.breaks
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        enter(Path.cwd())
        for survivor in survivors(arguments.game, arguments.seed, arguments.breaks):
            caught -= 1
            print(f"survived {survivor}", flush=True)
    print(f"{arguments.game}: caught {caught} of {arguments.breaks} ({caught / arguments.breaks:.0%})")


if __name__ == "__main__":
    main()
