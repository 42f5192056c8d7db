"""Imports the user's file as Python itself would, with its random numbers seeded."""

from __future__ import annotations

import importlib.util
import os
import random
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Sequence

NUMPY_SEED_RANGE = 2**32


def load_module(path: str, import_folder: str, *, is_copy: bool = False) -> ModuleType:
    host_folder, *library_folders = sys.path
    sys.path[:] = [import_folder, *library_folders, host_folder]
    sys.argv = [path]
    # Cached bytecode would litter the user's folder, and can miss an edit made within a second.
    sys.dont_write_bytecode = not is_copy

    stem = os.path.splitext(os.path.relpath(path, import_folder))[0]
    # Pickle would take the dot of bot.v2.py for a package's, and not find the bot's classes.
    name = stem.replace(".", "_").replace(os.sep, ".")
    loader = SourceFileLoader(name, path)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec is not None
    module = importlib.util.module_from_spec(spec)
    # A bot called random.py must not take the place of the library's module.
    sys.modules.setdefault(name, module)
    loader.exec_module(module)
    return module


def seed_generators(seed: int) -> None:
    random.seed(seed)
    sys.meta_path.insert(0, NumpySeeder(seed % NUMPY_SEED_RANGE))


class NumpySeeder:
    """Seeds numpy.random as it is imported, so that a bot without NumPy never waits for it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name == "numpy.random" else None
        if spec is not None and spec.origin is not None:
            spec.loader = SeedingLoader(name, spec.origin, self._seed)
        return spec


class SeedingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, seed: int) -> None:
        super().__init__(name, path)
        self._seed = seed

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.seed(self._seed)
