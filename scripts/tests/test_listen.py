"""new.py --listen, with requests in the form that Competitive Companion sends."""

import json
import re
import signal
import socket
import struct
import subprocess
import sys

from judging.samples import PLACEHOLDER
from starting.companion import PORT
from tests.sandbox import SandboxTest, posix_only

CHROME, FIREFOX = "chrome-extension://abc", "moz-extension://1-2-3"
SAMPLES = [("1 2\n", "1 2\n"), ("", ""), ("가 나\r\n *", "가 나\n * \n")]
PAGE = {
    "name": '../제목"\n[patch]',
    "url": "https://acmicpc.net/problem/2178",
    "interactive": False,
    "timeLimit": 30500,
    "tests": [{"input": text, "output": answer} for text, answer in SAMPLES],
}
ECHO = 'fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()) }'
# No real wait takes this long. The limit only turns a hang into a failure.
HANG = 120
# A background job inherits an ignored Ctrl-C, so the script's start turns it on again.
STARTUP = """
import signal, starting.companion
signal.signal(signal.SIGINT, signal.default_int_handler)
starting.companion.PORT = {}
"""


def page(**changes):
    return json.dumps(PAGE | changes).encode()


class ListenTest(SandboxTest):
    def on_port(self, port):
        return self.at_startup(STARTUP.format(port))

    def listen(self, *name, port=0):
        """With port 0, the system picks a free one."""
        command, pipe = [sys.executable, "scripts/new.py", *name, "--listen"], subprocess.PIPE
        env = self.environment(self.on_port(port))
        self.process = subprocess.Popen(
            command, cwd=self.root, env=env, stdout=pipe, stderr=pipe, encoding="utf-8"
        )
        self.addCleanup(self.process.communicate)
        self.addCleanup(self.process.kill)
        self.assertIn("click Competitive Companion", self.process.stdout.readline())
        self.assertIn("custom rule in README.md", self.process.stdout.readline())
        self.port = int(re.search(r"port (\d+)", self.process.stdout.readline())[1])
        self.assertNotEqual(self.port, PORT, "STARTUP did not move the script off the real port")

    def send(self, body, origin=CHROME, length=None):
        head = f"POST / HTTP/1.1\r\nContent-Length: {length or len(body)}\r\n"
        head += f"Origin: {origin}\r\n" if origin else ""
        connection = self.connect()
        connection.sendall(f"{head}\r\n".encode() + body)
        return connection

    def post(self, *request, **options):
        """Returns the reply's status."""
        with self.send(*request, **options).makefile("rb") as reply:
            return int(reply.readline().split()[1])

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), HANG)
        self.addCleanup(connection.close)
        return connection

    def finish(self, status=0):
        out, err = self.process.communicate(timeout=HANG)
        self.assertEqual(self.process.returncode, status, err)
        self.assertNotIn("Traceback", err)
        return out + err

    def start(self, *name, status=0, **changes):
        self.listen(*name)
        self.assertEqual(self.post(page(**changes)), 200)
        return self.finish(status)

    def settings(self, name):
        table = (self.root / name / "Cargo.toml").read_text().partition("judge]")[2]
        return dict(re.findall(r"(?m)^([\w-]+) = (\S+)", table))

    def samples(self, name):
        return {path.name: path.read_bytes() for path in (self.root / name / "samples").iterdir()}

    def test_a_baekjoon_page_gives_a_crate_that_is_ready_to_solve(self):
        steps = self.start()
        self.assertRegex(
            steps, r"\A3 samples are in +p2178.samples\n.*main\.rs\n.*p2178 --copy\n\Z"
        )
        expected = {}
        for number, (text, answer) in enumerate(SAMPLES, 1):
            expected |= {f"{number}.in": text.encode(), f"{number}.out": answer.encode()}
        self.assertEqual(self.samples("p2178"), expected)
        place = {"site": '"Baekjoon"', "problem": "2178"}
        self.assertEqual(self.settings("p2178"), place | {"time-limit": "30.5"})
        self.assertNotIn("patch", (self.root / "p2178/Cargo.toml").read_text())
        self.write({"p2178/src/main.rs": ECHO})
        self.assertIn("3/3 samples passed  submit to Baekjoon 2178", self.script("bundle").out)

    def test_any_other_page_needs_a_name(self):
        for url in [
            "https://www.acmicpc.net/contest/problem/7/1",
            "https://judge.example/www.acmicpc.net/problem/7",
        ]:
            self.assertRegex(self.start(url=url, status=1), r"\Aerror: .*NAME --listen`\n\Z")
        self.assertEqual(list(self.root.glob("p*")), [])
        steps = self.start("guess", url=url, interactive=True, tests=[], timeLimit=None)
        self.assertIn("Paste the sample input", steps)
        self.assertEqual(self.settings("guess"), {"skip-samples": "true"})
        self.assertEqual(self.samples("guess"), {"1.in": b"", "1.out": f"{PLACEHOLDER}\n".encode()})

    def test_any_page_on_baekjoons_host_gives_the_site_but_no_number(self):
        for name, url, site in [
            ("a", "https://acmicpc.net/contest/problem/7/1", '"Baekjoon"'),
            ("b", "https://www.acmicpc.net/contest/problem/7/1", '"Baekjoon"'),
            ("c", "https://acmicpc.net.example/problem/7", None),
        ]:
            self.start(name, url=url)
            self.assertEqual(self.settings(name).get("site"), site)
            self.assertNotIn("problem", self.settings(name))

    def test_a_time_limit_out_of_range_is_left_out(self):
        for name, milliseconds, seconds in [
            ("a", 0, None),
            ("b", -1000, None),
            ("c", 3_600_001, None),
            ("d", 3_600_000, "3600"),
        ]:
            self.start(name, timeLimit=milliseconds)
            self.assertEqual(self.settings(name).get("time-limit"), seconds)

    def test_a_name_keeps_the_pages_number_unless_it_has_its_own(self):
        self.start("maze", url="https://www.acmicpc.net/problem/2178?lang=ko#hint")
        self.assertEqual(self.settings("maze")["problem"], "2178")
        self.assertIn("the page is Baekjoon 2178, but p7 means 7", self.start("7"))
        self.assertEqual(self.settings("p7")["problem"], "7")

    def test_an_existing_crate_is_not_touched(self):
        self.start()
        before = self.samples("p2178")
        # The port has just been used, which must not stop the next run.
        self.listen(port=self.port)
        self.post(page(tests=[]))
        self.assertIn("p2178 already exists", self.finish(status=1))
        self.assertEqual(self.samples("p2178"), before)
        result = self.script("new", "2178", "--listen", status=1, env=self.on_port(0))
        self.assertEqual((result.out, "already exists" in result.err), ("", True))

    def test_the_wait_goes_on_after_a_request_that_is_refused_or_broken(self):
        self.listen("late")
        self.connect()
        self.send(b"{", length=99)
        reset = self.send(b"{", length=99)
        reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        reset.close()
        for origin in ("https://page.example", "https://chrome-extension.example", "null", None):
            self.assertEqual(self.post(page(), origin), 403)
        for body in [
            *(b"", b"{", b"[]", b"{}", b"\xff", b"[" * 100_000),
            *(page(url=7), page(timeLimit="2\nport = 1"), page(timeLimit=10**400)),
            *(page(interactive="no"), page(tests={}), page(tests=["1"])),
            *(page(tests=[{"input": "1"}]), page(tests=[{"input": "\ud800", "output": ""}])),
        ]:
            self.assertEqual(self.post(body), 400, body[:200])
        for length, status in [(16 * 2**20 + 1, 413), (-1, 400), ("many", 400)]:
            self.assertEqual(self.post(b"", length=length), status)
        self.assertFalse((self.root / "late").exists())
        self.assertEqual(self.post(page().ljust(16 * 2**20), FIREFOX), 200)
        self.assertIn("ignored, as it did not come from a browser extension", self.finish())
        self.assertEqual(len(self.samples("late")), 6)

    def test_a_port_in_use_is_one_line(self):
        self.listen()
        result = self.script("new", "--listen", status=1, env=self.on_port(self.port))
        self.assertRegex(result.out + result.err, rf"\Aerror: .*port {self.port}.*\n\Z")

    @posix_only
    def test_ctrl_c_ends_the_wait_though_a_connection_is_idle(self):
        self.listen()
        self.connect()
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.finish(status=130), "")

    def test_it_needs_a_name_or_the_option(self):
        self.assertIn("NAME, or --listen", self.script("new", status=2).err)
