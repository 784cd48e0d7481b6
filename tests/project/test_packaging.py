"""The sdist, and the wheel that is built from it, installed away from the checkout."""

import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

from tests.project.checkout import PROJECT, ROOT, tracked_files
from tests.project.visiting import answer, fetch_files, serving, version_of
from tests.support.pages import Visitor

DATA_FOLDERS = ("migrations", "static", "templates")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def build(target, source, output):
    run(sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", output, cwd=source)
    [built] = output.iterdir()
    return built


def install(wheel, folder):
    """The new environment borrows our libraries, to need no network, but not our link to the checkout."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    run(folder / "bin/python", "-I", "-m", "installer", "--no-compile-bytecode", wheel, cwd=folder)
    where = run(folder / "bin/python", "-I", "-c", "from app.resources import STATIC; print(STATIC)", cwd=folder)
    assert Path(where.strip()).is_relative_to(packages.resolve())
    return folder / "bin/torchtable"


# One test, since each worker would build for itself.
def test_a_wheel_built_from_the_sdist_holds_every_file_and_serves_a_quest_with_its_styles_in_german(tmp_path):
    with tarfile.open(build("sdist", ROOT, tmp_path / "sdist")) as sdist:
        packed = {Path(*Path(name).parts[1:]) for name in sdist.getnames()}
        # Debian 12's Python has no filters, and later ones warn without.
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    tracked = tracked_files()
    differing = {file.parts[0] for file in packed} ^ {file.parts[0] for file in tracked}
    assert differing == {"PKG-INFO", ".ci"}, "pyproject.toml names what the sdist holds."
    assert [file for file in packed if any(part.startswith((".", "__pycache__")) for part in file.parts[1:])] == []

    [source] = (tmp_path / "source").iterdir()
    wheel = build("wheel", source, tmp_path / "wheel")
    package = {file for file in tracked if file.parts[0] == "app"}
    data = {"app/_data" / file for file in tracked if file.parts[0] in DATA_FOLDERS}
    with zipfile.ZipFile(wheel) as archive:
        assert (package | data) - set(map(Path, archive.namelist())) == set()

    command, home = install(wheel, tmp_path / "environment"), tmp_path.resolve() / "new folder"
    assert run(command, "--version", cwd=tmp_path) == f"torchtable {PROJECT['project']['version']}\n"
    with (
        serving(command, tmp_path, data_dir=home) as (kept, address, folder),
        Visitor(address.split()[-1], headers={"accept-language": "de"}) as ada,
    ):
        assert kept.endswith(str(home / "torchtable.db"))
        assert f"The data folder is {home}," in folder
        first = page = ada.submit("/tables", game="quest", solo="yes", seed=1)
        for _ in range(8):
            page = answer(ada, page)
        assert version_of(page) == version_of(first) + 8
        assert "Du bist dran" in page.text
        assert 'id="board-fault"' not in page.text
        assert {Path(file.split("?")[0]).suffix for file in fetch_files(ada, page)} >= {".css", ".js", ".svg", ".woff2"}
