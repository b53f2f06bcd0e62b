"""The step of the study group's workflow that reviews a push, on a scratch repository."""

import json
import re
import subprocess
from urllib.parse import unquote

from support import PULI, PYTHON, RIGHT_BOATS, ROOT, Case, environment
from test_readme import BOATS_PAGE

WRONG = "\ndef solution(people, limit): return len(people)\n"
NO_COMMIT = "0" * 40


class StudyGroup(Case):
    def setUp(self):
        super().setUp()
        self.repository = self.write("study/README.md", "# Our study group\n").parent
        self.git("init", "-q", "-b", "main")
        self.first = self.commit({"old/42885.py": WRONG})

    def git(self, *arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=", *arguments]
        env = environment(GIT_CONFIG_GLOBAL="/dev/null")
        return subprocess.check_output(command, cwd=self.repository, env=env, text=True).strip()

    def commit(self, files):
        for name, content in files.items():
            self.write(self.repository / name, content)
        self.git("add", "--all")
        self.git("commit", "-q", "-m", "Solve")
        return self.git("rev-parse", "HEAD")

    def review(self, code, event, **env):
        """Returns the level, file and line of each annotation, and keeps the summary."""
        summary = self.write("summary", "")
        env["GITHUB_EVENT_PATH"] = self.write("event.json", json.dumps(event))
        result = subprocess.run(
            [PYTHON, ROOT / "integrations/github/review_push.py", "--puli", PULI, "--count", "20"],
            cwd=self.repository,
            env=environment(GITHUB_STEP_SUMMARY=summary, **env),
            capture_output=True,
            text=True,
        )
        self.assertEqual((result.returncode, result.stderr), (code, ""), result.stdout)
        self.summary = summary.read_text()
        command = r"::(error|warning|notice) title=puli(?:,file=([^,:]+),line=(\d+))?::.+"
        found = [re.fullmatch(command, line) for line in result.stdout.splitlines()]
        self.assertNotIn(None, found, result.stdout)
        found = [(one[1], unquote(one[2] or ""), one[3]) for one in found]
        return sorted(one for one in found if one[0] != "notice")

    def push(self, code, before, commits=(), branch="main", **env):
        event = {"before": before, "ref": f"refs/heads/{branch}", "created": before == NO_COMMIT}
        event["commits"] = [{"id": commit} for commit in commits]
        return self.review(code, {**event, "repository": {"default_branch": "main"}}, **env)

    def test_only_what_a_push_has_changed_is_judged(self):
        hub = "프로그래머스/2/42885.\u2005구명보트"
        self.commit({f"{hub}/구명보트.py": WRONG, f"{hub}/README.md": BOATS_PAGE, "gone.py": WRONG})
        (self.repository / "gone.py").unlink()
        (self.repository / "link-42885.py").symlink_to("old/42885.py")
        self.commit({"둘째/42885.py": RIGHT_BOATS, "a.swift": "", ".github/42885.py": WRONG})
        self.assertEqual(
            self.push(1, self.first),
            [("error", f"{hub}/구명보트.py", "2"), ("warning", "a.swift", "1")],
        )
        self.assertIn("### 1 passed, 1 failed, 1 not settled", self.summary)
        self.assertRegex(self.summary, "✅</td><td>둘째/42885.py</td><td>42885 구명보트</td><td>Accepted")

    def test_a_push_without_a_failure_passes(self):
        second = self.commit({"notes.md": "Next week: heaps\n"})
        self.assertEqual(self.push(0, self.first), [])
        self.assertEqual(self.summary, "No solution was changed.\n")
        self.commit({"unknown.py": WRONG})
        self.assertEqual(self.push(0, second), [("warning", "unknown.py", "2")])
        self.assertIn("0 passed, 0 failed, 1 not settled", self.summary)

    def test_pushes_that_have_no_commit_before_them(self):
        self.git("update-ref", "refs/remotes/origin/main", self.first)
        second = self.commit({"new/42885.py": WRONG})
        new, old = ("error", "new/42885.py", "2"), ("error", "old/42885.py", "2")
        self.assertEqual(self.push(1, NO_COMMIT, [second]), [new, old])
        self.assertEqual(self.push(1, NO_COMMIT, [], "week-2"), [new])
        self.assertEqual(self.push(1, "1" * 40, [second]), [new])
        self.assertEqual(self.push(1, "1" * 40, [self.first, second]), [new, old])
        self.assertEqual(self.review(1, {"pull_request": {}}), [new])

    def test_names_and_output_stay_text(self):
        names = ["--json 42885.py", "a,line=9::%0A\n\n::error::<img src=x> $(id) `id`/42885.py"]
        source = "def solution(a, b): raise OSError('\\n::stop-commands::x\\n\\n</table># <b>')\n"
        self.commit(dict.fromkeys(names, source))
        self.assertEqual(self.push(1, self.first), [("error", name, "1") for name in names])
        tags = set(re.findall(r"</?(\w+)", self.summary))
        self.assertLessEqual(tags, {"table", "tr", "td", "br"})
        self.assertEqual(len(self.summary.splitlines()), 6)

    def test_without_a_sandbox_it_fails_and_runs_nothing(self):
        tools = self.write("tools/bwrap", "#!/bin/sh\necho 'No new namespace' >&2; exit 1\n")
        tools.chmod(0o755)
        path = f"{tools.parent}:{environment()['PATH']}"
        self.assertEqual(self.push(3, NO_COMMIT, PATH=path), [("error", "", None)])
