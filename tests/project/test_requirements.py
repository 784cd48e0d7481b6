import re
import sys
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project.checkout import PROJECT, ROOT


def pins(name):
    text = (ROOT / "requirements" / f"{name}.txt").read_text()
    return set(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize(("name", "groups"), [("run", ["build"]), ("dev", ["build", "dev"])])
def test_the_pinned_requirements_satisfy_the_project(name, groups):
    wanted = PROJECT["project"]["dependencies"] + [line for g in groups for line in PROJECT["dependency-groups"][g]]
    pinned = dict(pins(name))
    unmet = [
        str(requirement)
        for requirement in map(Requirement, wanted)
        if (version := pinned.get(canonicalize_name(requirement.name))) is None or version not in requirement.specifier
    ]
    assert not unmet, "Run scripts/lock."


def test_the_tests_run_on_the_versions_that_users_get():
    assert pins("run") - pins("dev") == set()


def test_every_library_that_the_app_imports_is_a_dependency():
    sources = [
        file.read_text(encoding="utf-8") for name in ("app", "migrations") for file in (ROOT / name).rglob("*.py")
    ]
    imported = set(re.findall(r"^ *(?:import|from(?= [\w.]+ import )) (\w+)", "\n".join(sources), re.MULTILINE))
    providers = packages_distributions()
    needed = {canonicalize_name(providers[name][0]) for name in imported - sys.stdlib_module_names - {"app"}}
    declared = {canonicalize_name(Requirement(line).name) for line in PROJECT["project"]["dependencies"]}
    assert "fastapi" in needed
    assert needed - declared == set()
