"""Every message exists in both languages, and every one is used."""

import re
import unittest
from functools import cache

from support import ROOT

SOURCES = [path for path in (ROOT / "src").rglob("*.?pp") if "assets" not in path.parts]
TEXT = r'((?:\s*"(?:[^"\\]|\\.)*")+)'
HANGUL = re.compile("[가-힣]")


def entries(path):
    return re.findall(
        rf"inline constexpr Message\s+(\w+)\{{{TEXT},{TEXT},?\s*\}};", path.read_text()
    )


@cache
def code_of(path):
    """Without comments and the insides of literals."""
    noise = r"""//.*|(?<!#include )"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"""
    return re.sub(noise, "", path.read_text())


@cache
def seen_from(path):
    """The file, and every file of src/ that it includes, directly or not."""
    names = re.findall(r'#include "(.+)"', code_of(path))
    headers = [ROOT / "src" / name for name in names if (ROOT / "src" / name).exists()]
    return frozenset([path]).union(*map(seen_from, headers))


def namespace_at(code, position):
    """The last one opened. That is enough while no file goes back to an outer named one."""
    return re.findall(r"^namespace ([\w:]+) \{", code[:position], re.M)[-1]


def uses_in(path, catalogues):
    """The (catalogue, name) that each `msg::name` of the file means, as the compiler finds it."""
    visible = {}
    for catalogue in seen_from(path) & catalogues.keys():
        for name in catalogues[catalogue]:
            visible[namespace_at(code_of(catalogue), None), name] = catalogue
    code = code_of(path)
    for use in re.finditer(r"\b((?:\w+::)*msg)::\s*(\w+)", code):
        written, name = use.groups()
        scopes = namespace_at(code, use.start()).split("::")
        # From the innermost namespace outwards; a folder's own falls back on the shared one.
        spaces = ["::".join([*scopes[:depth], written]) for depth in range(len(scopes), -1, -1)]
        for space in [*spaces, "puli::msg"]:
            if (space, name) in visible:
                yield visible[space, name], name
                break


class Catalogues(unittest.TestCase):
    catalogues = [path for path in SOURCES if path.name.endswith("messages.hpp")]

    def test_each_entry_is_in_english_and_korean(self):
        self.assertGreater(len(self.catalogues), 5)
        for path in self.catalogues:
            self.assertEqual(len(entries(path)), path.read_text().count("constexpr Message"), path)
            for name, english, korean in entries(path):
                with self.subTest(path=path, name=name):
                    self.assertFalse(HANGUL.search(english))
                    has_words = re.search("[a-z]{3}", re.sub(r"\{.*?\}|\\n", "", korean))
                    self.assertTrue(HANGUL.search(korean) or not has_words)

    def test_each_entry_is_used(self):
        names = {path: [name for name, _, _ in entries(path)] for path in self.catalogues}
        used = {use for path in SOURCES for use in uses_in(path, names)}
        unused = [
            f"{path.relative_to(ROOT)}: {name}"
            for path in self.catalogues
            for name in names[path]
            if (path, name) not in used
        ]
        self.assertFalse(unused, "\n".join(unused))

    def test_no_korean_stands_outside_a_catalogue(self):
        for path in set(SOURCES) - set(self.catalogues):
            self.assertFalse(HANGUL.search(re.sub("//.*", "", path.read_text())), path)
