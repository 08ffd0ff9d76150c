"""Walks nested folders, for the formats that are trees or lists with parent ids."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from folktag.core.bookmark import Bookmark, Folder
from folktag.formats.entries import Entry, check_depth, no_address, subfolder
from folktag.formats.values import fields, one_line, text

Node = dict[str, Any]


def leaves(
    roots: Iterable[object], children_key: str, name: Callable[[Node], object]
) -> Iterator[tuple[Node, Folder]]:
    """Each node that has no list of children, with the folder that it is in, in file order."""
    # A binary property list can hold a folder inside itself.
    seen: set[int] = set()
    stack: list[tuple[Iterator[object], Folder]] = [(iter(roots), ())]
    while stack:
        nodes, folder = stack[-1]
        for node in nodes:
            if not isinstance(node, dict):
                continue
            children = node.get(children_key)
            if not isinstance(children, list):
                yield node, folder
            elif id(children) not in seen:
                seen.add(id(children))
                check_depth(len(stack) - 1)
                stack.append((iter(children), subfolder(folder, one_line(name(node)))))
                break
        else:
            stack.pop()


def placed(bookmark: Bookmark, folder: Folder) -> Entry:
    if not bookmark.url:
        return no_address(f'folder "{"/".join(folder)}"' if folder else "top level", bookmark.title)
    bookmark.folders = [folder] if folder else []
    return bookmark


def paths_by_id(folders: Mapping[str, tuple[str, str]]) -> dict[str, Folder]:
    """Full paths from {id: (name, parent id)}. An unknown parent, or a loop, ends a path."""
    paths: dict[str, Folder] = {}
    for start in folders:
        chain: dict[str, None] = {}
        key = start
        while key in folders and key not in paths and key not in chain:
            chain[key] = None
            key = folders[key][1]
        path = paths.get(key, ())
        for key in reversed(chain):
            path = paths[key] = subfolder(path, folders[key][0])
    return paths


def paths_of(records: Iterable[object]) -> dict[str, Folder]:
    """Full paths by id, from records with `id`, `name` and `parentId`."""
    return paths_by_id(
        {
            key: (one_line(record.get("name")), text(record.get("parentId")))
            for record in map(fields, records)
            if (key := text(record.get("id")))
        }
    )
