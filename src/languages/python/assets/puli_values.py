"""A function's arguments and its answer, between JSON and Python.

`types` is always Signature::driver_word: the style, the result's type, and the parameters'.
"""

from __future__ import annotations

import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A later module's names hide an earlier one's, as on LeetCode.
GRANTED_MODULES = """string re datetime collections heapq bisect copy math random itertools
functools operator io sys json builtins typing""".split()


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


def granted_names(types: str) -> dict[str, object]:
    """Sets the interpreter up as the site does, and returns what a solution need not import."""
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    names: dict[str, object] = {}
    if "Node" in types or types.startswith("leetcode"):
        names.update(ListNode=ListNode, TreeNode=TreeNode)
    if not types.startswith("leetcode"):
        return names
    sys.setrecursionlimit(550_000)
    modules = {name: __import__(name) for name in GRANTED_MODULES}
    for module in modules.values():
        public = getattr(module, "__all__", [n for n in vars(module) if not n.startswith("_")])
        names.update({name: getattr(module, name) for name in public})
    # The launcher stands in for `open` while the file loads.
    del names["open"]
    return {**names, **modules}


def with_nodes(value: Any, kind: str, classes: dict[str, Any]) -> Any:
    """Nodes come level by level: each value takes the next free link."""
    if "Node" not in kind:
        return value
    if kind.endswith("[]"):
        return [with_nodes(item, kind[:-2], classes) for item in value]
    links = ["left", "right"] if kind == "TreeNode" else ["next"]
    nodes = []
    for place, item in enumerate(value, -1):
        if item is not None:
            nodes.append(classes[kind](item))
            if place >= 0:
                setattr(nodes[place // len(links)], links[place % len(links)], nodes[-1])
    return nodes[0] if nodes else None


def read_arguments(text: bytes, types: str, classes: dict[str, Any]) -> list[Any]:
    values: list[Any] = json.loads(b"[" + text + b"]")
    for at, kind in enumerate(types.split(",")[2:][: len(values)]):
        values[at] = with_nodes(values[at], kind, classes)
    return values


def plain(value: Any) -> object:
    """For what JSON has no form of its own: nodes, NumPy's values, and any other sequence."""
    if hasattr(value, "val"):
        links = ["left", "right"] if hasattr(value, "left") else ["next"]
        places = [value]
        for node in places:
            places += [] if node is None else [getattr(node, link) for link in links]
        while places[-1] is None:
            places.pop()
        return [None if node is None else node.val for node in places]
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    return list(value) if hasattr(value, "__iter__") else str(value)


def answer_text(value: object, arguments: list[Any], types: str) -> str:
    if types.split(",")[1] == "void":
        value = arguments[0]
    if value is None:
        return "[]" if "Node" in types else "None"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=plain)
