"""Pytest hooks that make a run cheaper and change no test."""

import gc
import os
import shutil
import tempfile

import pytest

MEMORY_FOLDER = "/dev/shm"
ROOM_NEEDED = 2 * 2**30

gc.set_threshold(50_000)  # As the server does. On import, since the imports that follow gain most.


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Databases and Chromium's buffers are temporary files, and waiting for a disk to keep them proves nothing."""
    usable = "TMPDIR" not in os.environ and os.access(MEMORY_FOLDER, os.W_OK)
    if usable and shutil.disk_usage(MEMORY_FOLDER).free >= ROOM_NEEDED:
        tempfile.tempdir = os.environ["TMPDIR"] = MEMORY_FOLDER


def pytest_collection_modifyitems(items):
    """Tests that ask for more time start first, so that no run ends with one worker busy and the others idle."""
    items.sort(key=lambda item: not any(mark.args for mark in item.iter_markers("timeout")))


def pytest_collection_finish():
    """What is imported by now stays to the end, so looking through it for garbage is wasted."""
    gc.freeze()
