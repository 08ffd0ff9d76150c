"""Imports point one way, so each package can be understood from those below it."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import folktag

# From the bottom up. A package may import only from earlier rows.
LAYERS = [
    {"core"},
    {"formats"},
    {"store", "lexicon"},
    {"suggest"},
    {"engine"},
    {"evaluation", "web"},
    {"system"},
    {"cli"},
]
ROOT = Path(folktag.__file__).parent


def imported_modules(path):
    package = ".".join(path.parent.relative_to(ROOT.parent).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_every_package_has_a_layer():
    assert {path.parent.name for path in ROOT.glob("*/__init__.py")} == set().union(*LAYERS)


def test_a_package_imports_only_from_the_layers_below_it():
    upward = []
    for height, layer in enumerate(LAYERS):
        for package in layer:
            barred = tuple(f"folktag.{name}." for name in set().union(*LAYERS[height:]) - {package})
            upward += [
                f"{path.relative_to(ROOT)} imports {module}"
                for path in (ROOT / package).rglob("*.py")
                for module in imported_modules(path)
                if f"{module}.".startswith(barred)
            ]
    assert upward == []
