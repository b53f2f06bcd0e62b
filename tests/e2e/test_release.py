"""What scripts/release builds, tried where nothing else is installed."""

import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
import textwrap
from pathlib import Path
from urllib.parse import urlsplit

from support import CACHE, ROOT, Case, environment, example

DIST = ROOT / "build/dist"


def call(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def script_of_step(name):
    workflow = (ROOT / "integrations/github/puli.yml").read_text()
    return textwrap.dedent(re.search(rf"(?s)name: {name}\n.*?run: \|\n(.*?)\n\n", workflow)[1])


class Release(Case):
    @classmethod
    def setUpClass(cls):
        call(ROOT / "scripts/release")
        (cls.archive,) = DIST.glob("puli-*-linux-x86_64.tar.gz")
        cls.unpacked = Path(tempfile.mkdtemp(dir=CACHE))
        call("tar", "-xf", cls.archive, "-C", cls.unpacked, "--strip-components=1")

    def in_bare_root(self, *arguments):
        """The command for a root that holds the executable, and this test's folder as /work."""
        command = ["bwrap", "--clearenv", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        command += ["--ro-bind", self.unpacked / "bin/puli", "/puli", "--die-with-parent"]
        command += ["--bind", self.folder, "/work", "--chdir", "/work", "--unshare-pid"]
        trial = subprocess.run(["bwrap", "--ro-bind", "/", "/", "--unshare-pid", "true"])
        self.need(trial.returncode == 0, "a bubblewrap that works")
        return [*command, "/puli", *arguments]

    def test_it_solves_and_draws_in_a_bare_root(self):
        self.write("words", "예제 입력 1\r\n1\r\nAB\r\n".encode("cp949"))
        self.assertEqual(call(*self.in_bare_root("solve", "wordmath", "words")), "98\n")
        call(*self.in_bare_root("explain", "domino", "--html", "a.html"), input=example("domino"))
        self.assertIn("<svg", (self.folder / "a.html").read_text())

    def test_it_judges_in_a_bare_root(self):
        source = self.write("a.c", '#include <stdio.h>\nint main() { puts("98"); }')
        call("gcc", "-static", source, "-o", self.folder / "program")
        command = self.in_bare_root("judge", "wordmath", "program", "--size", "2", "--json")
        result = subprocess.run(command, capture_output=True)
        self.assertEqual(result.returncode, 1, result.stderr)
        failure = json.loads(result.stdout)["failures"][0]
        self.assertEqual((failure["expected"], failure["got"]), ("9\n", "98\n"))

    def test_it_serves_the_workbench_in_a_bare_root(self):
        command = self.in_bare_root("serve", "--port", "0")
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = self.enter(subprocess.Popen(command, text=True, **streams))
        address = urlsplit(server.stdout.readline().strip())
        connection = http.client.HTTPConnection("127.0.0.1", address.port, timeout=120)
        self.addCleanup(connection.close)
        connection.request("GET", f"/?{address.query}")
        self.assertIn(b"<script", connection.getresponse().read())

    def test_the_package_holds_the_same_and_needs_nothing(self):
        self.assertEqual(call("sha256sum", "--check", "SHA256SUMS", cwd=DIST).count(": OK"), 2)
        (package,) = DIST.glob("puli_*_amd64.deb")
        self.assertEqual(call("dpkg-deb", "--field", package, "Depends").strip(), "")
        self.assertIn("bubblewrap", call("dpkg-deb", "--field", package, "Recommends"))
        call("dpkg-deb", "--extract", package, self.folder)
        call("diff", "--recursive", self.folder / "usr", self.unpacked)
        manual = (self.unpacked / "share/man/man1/puli.1").read_text()
        self.assertIn("--diagnostics", manual.replace("\\", ""))

    def test_everything_that_is_built_in_has_its_notice(self):
        notices = (self.unpacked / "share/doc/puli/copyright").read_text()
        packages = json.loads((ROOT / "cmake/packages/package-lock.json").read_text())["packages"]
        needed = [path for path, package in packages.items() if path and "optional" not in package]
        for name in ["libgmp-dev", *(path.removeprefix("node_modules/") for path in needed)]:
            self.assertRegex(notices, rf"==== {re.escape(name)} ====\n\n.")

    def test_an_executable_that_is_dynamic_or_lacks_entries_is_refused(self):
        source = self.write("a.c", "int main() {}")
        for flags, reason in [([], "shared libraries"), (["-static"], "catalogue's entries")]:
            call("gcc", *flags, source, "-o", self.folder / "a")
            command = [ROOT / "scripts/release", "--check", self.folder / "a"]
            result = subprocess.run(command, capture_output=True, text=True)
            self.assertEqual(result.returncode, 1)
            self.assertIn(reason, result.stderr)

    def test_the_study_groups_workflow_runs_on_the_archive(self):
        repository = self.write("study/42885.py", "def solution(a, b): return 0\n").parent
        shutil.copy(self.archive, repository / "puli.tar.gz")
        call("git", "init", "-q", cwd=repository)
        call("git", "add", "42885.py", cwd=repository)
        settings = {
            "RUNNER_TEMP": self.folder,
            "GITHUB_EVENT_PATH": self.write("event.json", "{}"),
            "GITHUB_STEP_SUMMARY": os.devnull,
            "PULI_ARCHIVE": "puli.tar.gz",
            "PULI_SHA256": call("sha256sum", self.archive).split()[0],
            "PULI_LANG": "ko",
        }

        def run(step, **changes):
            command = ["bash", "-eo", "pipefail", "-c", script_of_step(step)]
            env = environment(**{**settings, **changes})
            return subprocess.run(command, cwd=repository, env=env, capture_output=True, text=True)

        self.assertIn("::error::Add puli's release", run("Get puli", PULI_ARCHIVE="no").stdout)
        self.assertEqual(run("Get puli", PULI_SHA256="0" * 64).returncode, 1)
        self.assertEqual(run("Get puli").returncode, 0)
        self.assertIn("file=42885.py,line=1::틀렸습니다", run("Review").stdout)
        self.assertIn("42885", (self.folder / "review.html").read_text())
