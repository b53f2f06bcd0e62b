"""Every message exists in both languages, and every one is used."""

import re
import unittest

from support import ROOT

SOURCES = [path for path in (ROOT / "src").rglob("*.?pp") if "assets" not in path.parts]
TEXT = r'((?:\s*"(?:[^"\\]|\\.)*")+)'
HANGUL = re.compile("[가-힣]")


def entries(path):
    return re.findall(
        rf"inline constexpr Message\s+(\w+)\{{{TEXT},{TEXT},?\s*\}};", path.read_text()
    )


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
        code = "".join(path.read_text() for path in SOURCES)
        used = set(re.findall(r"msg::\s*(\w+)", code))
        for path in self.catalogues:
            self.assertEqual({name for name, _, _ in entries(path)} - used, set(), path)

    def test_no_korean_stands_outside_a_catalogue(self):
        for path in set(SOURCES) - set(self.catalogues):
            self.assertFalse(HANGUL.search(re.sub("//.*", "", path.read_text())), path)
