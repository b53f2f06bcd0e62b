"""`puli serve`: each guard with a request that it must refuse. tests/page has the page itself."""

import http.client
import json
import os
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

from support import PULI, Case, environment, puli

ECHO = {"problem": "own", "language": "python", "own": {"samples": [{"input": "7", "output": "7"}]}}


class Serving(Case):
    def start(self, *options, **env):
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir(exist_ok=True)
        env = environment(TMPDIR=self.scratch, XDG_STATE_HOME=self.folder, **env)
        command = [PULI, "serve", "--port", "0", *options]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.server = self.enter(subprocess.Popen(command, env=env, text=True, **streams))
        address = urlsplit(self.server.stdout.readline().strip())
        self.assertEqual(address.hostname, "127.0.0.1")
        self.port, self.token = address.port, address.query.removeprefix("token=")

    def send(self, path, order=None, **headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        self.addCleanup(self.connection.close)
        if order is None:
            self.connection.request("GET", path, headers=headers)
        else:
            body = order if isinstance(order, str) else json.dumps(order)
            self.connection.request("POST", path, body, {"X-Puli-Token": self.token, **headers})
        return self.connection.getresponse()

    def outcome(self, response):
        news = [json.loads(line) for line in response.read().splitlines() if line]
        self.assertEqual(news[-1], {"isOver": True})
        return [one for one in news[:-1] if "progress" not in one][-1]

    def wait_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            time.sleep(0.02)
        self.fail("it never happened")


class Guards(Serving):
    def setUp(self):
        super().setUp()
        self.start("--no-open")

    def test_it_listens_on_the_loopback_address_alone(self):
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        own = [row[1] for row in sockets if row[1].endswith(f":{self.port:04X}") and row[3] == "0A"]
        self.assertEqual(own, [f"0100007F:{self.port:04X}"])

    def test_nothing_is_shown_or_done_without_the_token(self):
        page = self.send(f"/?token={self.token}")
        self.assertEqual(page.status, 200)
        self.assertRegex(
            page.headers["Content-Security-Policy"], "default-src 'none'; script-src 'nonce-"
        )
        for path in (
            "/",
            "/?token=",
            f"/?token={self.token[:-1]}",
            f"/?token={self.token}0",
            "/?ticket=",
            "/main.js",
        ):
            self.assertEqual(self.send(path).status, 403, path)
        for path in "problems problem judge why run trace explain format drafts stop".split():
            response = self.send(f"/{path}?token={self.token}", {}, **{"X-Puli-Token": "0" * 32})
            self.assertEqual(response.status, 403, path)

    def test_another_host_or_origin_is_refused_even_with_the_token(self):
        for headers in (
            {"Host": f"other.test:{self.port}"},
            {"Host": "127.0.0.1"},
            {"Origin": "http://other.test"},
            {"Origin": "null"},
            {"Origin": f"http://127.0.0.1:{self.port + 1}"},
        ):
            self.assertEqual(self.send(f"/?token={self.token}", **headers).status, 403, headers)
            self.assertEqual(self.send("/problems", {}, **headers).status, 403, headers)
        self.assertEqual(
            self.send("/problems", {}, Origin=f"http://127.0.0.1:{self.port}").status, 200
        )

    def test_a_request_may_have_4_mb(self):
        self.assertEqual(self.send("/stop", "{}".ljust(4 << 20)).status, 200)
        self.assertEqual(self.send("/stop", "{}".ljust((4 << 20) + 1)).status, 413)

    def test_a_malformed_request_harms_nothing(self):
        for body in ("", "[]", "{", "[" * 100000, '{"job": 1}'):
            self.assertEqual(self.send("/judge", body).status, 400)
        self.assertIn("malformed", self.outcome(self.send("/judge", {**ECHO, "code": 5}))["error"])

    def test_no_name_reaches_the_file_system(self):
        self.write("tests/1.in", "7\n")
        self.assertEqual(self.send(f"/../{self.folder}/tests/1.in?token={self.token}").status, 404)
        for problem in (
            f"{self.folder}/tests",
            f"folder:{self.folder}/tests",
            "folder:..",
            "programmers:../1",
        ):
            news = self.outcome(self.send("/problem", {"problem": problem}))
            self.assertEqual(news, {"error": "Choose a problem from the list."})
        self.assertIn(
            "unknown",
            self.outcome(self.send("/judge", {**ECHO, "code": "", "language": "../x"}))["error"],
        )


class Jobs(Serving):
    def processes(self):
        """Those whose working folder is in the server's scratch folder."""
        found = []
        for link in Path("/proc").glob("[0-9]*/cwd"):
            try:
                found += [link] * link.readlink().is_relative_to(self.scratch)
            except OSError:
                continue
        return found

    def start_sleeper(self, name):
        code = f"import os, time\nos.fork()\nopen({name!r}, 'w')\ntime.sleep(1000)\n"
        own = {**ECHO["own"], "format": "seconds: 500\ninput: n\nwhere: 1 <= n <= 9\n"}
        response = self.send("/run", {**ECHO, "own": own, "code": code, "input": "7", "job": name})
        self.wait_until(lambda: any(name in files for _, _, files in os.walk(self.scratch)))
        self.assertTrue(self.processes())
        return response

    def test_stop_a_closed_tab_and_ctrl_c_leave_no_process(self):
        self.start("--no-open")
        response = self.start_sleeper("stopped")
        self.send("/stop", {"job": "stopped"})
        self.assertEqual(self.outcome(response), {"isStopped": True})
        self.assertEqual(self.processes(), [])

        self.start_sleeper("closed").close()
        self.connection.close()
        self.wait_until(lambda: not self.processes())

        self.start_sleeper("interrupted")
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), 130)
        self.assertEqual(self.processes() + list(self.scratch.iterdir()), [])

    def test_a_fifth_job_is_refused(self):
        self.start("--no-open")
        running = [self.start_sleeper(f"job{i}") for i in range(4)]
        self.assertEqual(self.send("/problems", {}).status, 429)
        self.send("/stop", {"job": "job0"})
        self.outcome(running[0])
        self.assertEqual(self.send("/problems", {}).status, 200)

    def test_the_browser_gets_a_ticket_that_works_once(self):
        told = self.folder / "told"
        self.write("bin/xdg-open", f'#!/bin/sh\necho "$1" > {told}\n').chmod(0o755)
        self.start(PATH=self.folder / "bin")
        self.wait_until(lambda: told.exists() and told.read_text())
        self.assertNotIn(self.token, told.read_text())
        path = "/?" + urlsplit(told.read_text().strip()).query
        self.assertEqual(self.send(path).headers["Location"], f"/?token={self.token}")
        self.assertEqual(self.send(path).status, 403)
        error = self.outcome(self.send("/judge", {**ECHO, "code": "1"}))["error"]
        self.assertIn("Install it", error)
        self.assertNotIn("apt", error)

    def test_the_sandbox_applies(self):
        source = self.write("a.py", "print(7)")
        self.need(puli("run", source, "--sandbox").returncode == 0, "a working sandbox")
        self.start("--no-open", "--sandbox")
        code = f"import os\nprint(0 if os.path.exists({str(source)!r}) else 7)"
        order = {**ECHO, "code": code, "input": "7"}
        self.assertEqual(self.outcome(self.send("/run", order))["report"]["tone"], "good")

    def test_a_port_that_is_taken_is_told(self):
        self.start("--no-open")
        self.assertIn(
            "--port 0", self.run_puli(3, "serve", "--port", self.port, "--no-open").stderr
        )
