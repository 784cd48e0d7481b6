import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project.checkout import ROOT, tracked_files

DATA_FOLDERS = ("migrations", "static", "templates")


def python(*arguments, cwd):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def build(target, source, output):
    python("-m", "hatchling", "build", "--target", target, "--directory", output, cwd=source)
    [built] = output.iterdir()
    return built


def test_a_wheel_built_from_the_sdist_holds_and_finds_every_file_that_the_app_reads(tmp_path):
    with tarfile.open(build("sdist", ROOT, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "source", filter="data")
    [source] = (tmp_path / "source").iterdir()
    with zipfile.ZipFile(build("wheel", source, tmp_path / "wheel")) as wheel:
        held = set(map(Path, wheel.namelist()))
        wheel.extractall(tmp_path / "installed")

    tracked = tracked_files()
    package = {file for file in tracked if file.parts[0] == "app"}
    data = {"app/_data" / file for file in tracked if file.parts[0] in DATA_FOLDERS}
    assert (package | data) - held == set()

    show = "from app.resources import *; print(MIGRATIONS, STATIC, TEMPLATES, sep='\\n')"
    found = python("-c", show, cwd=tmp_path / "installed").splitlines()
    assert found == [str(tmp_path.resolve() / "installed/app/_data" / folder) for folder in DATA_FOLDERS]


def pins(name):
    text = (ROOT / "requirements" / f"{name}.txt").read_text()
    return set(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize(("name", "groups"), [("run", ["build"]), ("dev", ["build", "dev"])])
def test_the_pinned_requirements_satisfy_the_project(name, groups):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["project"]["dependencies"] + [line for g in groups for line in project["dependency-groups"][g]]
    pinned = dict(pins(name))
    unmet = [
        str(requirement)
        for requirement in map(Requirement, wanted)
        if (version := pinned.get(canonicalize_name(requirement.name))) is None or version not in requirement.specifier
    ]
    assert not unmet, "Run scripts/lock."


def test_the_tests_run_on_the_versions_that_users_get():
    assert pins("run") - pins("dev") == set()
