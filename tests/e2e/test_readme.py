"""The commands that the READMEs and the docs show, run as they stand."""

import re
import shlex
import shutil

from support import ROOT, Case, puli

PAGES = [ROOT / "README.md", ROOT / "README.ko.md", *sorted((ROOT / "docs").rglob("*.md"))]


class Readme(Case):
    def test_each_shown_command_prints_what_is_shown(self):
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        for page in PAGES:
            blocks = "".join(re.findall(r"```console\n(.*?)```", page.read_text(), re.S))
            shown = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.M)
            self.assertTrue(shown or page.parent != ROOT)
            for line, expected in shown:
                with self.subTest(page=page.name, line=line):
                    output = ""
                    for command in line.split(" | "):
                        program, *arguments = shlex.split(command, comments=True)
                        self.assertIn(program, ["puli", "scripts/run"])
                        result = puli(*arguments, stdin=output, cwd=self.folder)
                        self.assertIn(result.returncode, [0, 1] if expected else [0], result.stderr)
                        output = result.stdout
                    if expected:
                        self.assertEqual(self.steady(output), self.steady(expected))

    @staticmethod
    def steady(text):
        """Without times and memory, which vary."""
        return re.sub(r" *[\d.]+ (ms|s|MB)\b", "", text)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")
