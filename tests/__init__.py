"""Runs before any test module is imported, in every process that has one."""

import gc
import os
import sys

# Containers often turn the bytecode cache off. Every worker and every server would then compile everything again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# By default Python looks for garbage after 700 allocations, which is a large part of what imports and games cost.
gc.set_threshold(50_000)
