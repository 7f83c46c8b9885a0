"""Receives one problem from Competitive Companion, a browser extension that reads judges' pages."""

from __future__ import annotations

import errno
import json
import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from queue import SimpleQueue
from socketserver import ThreadingTCPServer
from typing import Any

from project.console import Failure, shown, stop_if_asked, tell
from project.metadata import is_time_limit
from project.toolchain import MB, ROOT

from .new_crate import Problem

README = ROOT / "README.md"
# The extension posts to this port with no setting.
PORT = 10043
MAX_REQUEST_BYTES = 16 * MB
# Any web page can post to the port too, but it cannot choose its Origin.
EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://")
BAEKJOON_HOST = r"https?://(?:www\.)?acmicpc\.net(?![^/?#])"
NUMBERED_PAGE = re.compile(BAEKJOON_HOST + r"/problem/([0-9]{1,18})/?(?:[?#].*)?")


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        outcome: Problem | str
        if not self.headers.get("Origin", "").startswith(EXTENSION_ORIGINS):
            status, outcome = HTTPStatus.FORBIDDEN, "it did not come from a browser extension"
        elif length.isdecimal() and float(length) > MAX_REQUEST_BYTES:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            outcome = f"it is over {MAX_REQUEST_BYTES // MB} MB"
        else:
            try:
                body = self.rfile.read(max(0, int(length)))
                status, outcome = HTTPStatus.OK, problem_in(json.loads(body))
            except (ValueError, OverflowError, RecursionError):
                status, outcome = HTTPStatus.BAD_REQUEST, "it does not describe a problem"
        # The extension waits only half a second for the reply, so it may be gone already.
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
        self.server.outcomes.put(outcome)

    def log_message(self, *_: Any) -> None:
        """The wait prints its own notes."""


# `HTTPServer` would look up the computer's name, and on Windows it would share a port in use.
class Server(ThreadingTCPServer):
    # Outside Windows, this only lets a second run start right after the first.
    allow_reuse_address = os.name != "nt"
    # Each connection has a thread, so an idle one holds up neither the others nor the exit.
    daemon_threads = True
    # Ctrl-C is noticed within this many seconds.
    timeout = 0.05

    def __init__(self) -> None:
        # Each request gives a problem, or the reason why it was ignored.
        self.outcomes: SimpleQueue[Problem | str] = SimpleQueue()
        super().__init__(("127.0.0.1", PORT), Handler)

    def handle_error(self, *_: Any) -> None:
        """A connection that breaks makes nothing, and needs no traceback."""


def wait_for_problem() -> Problem:
    try:
        server = Server()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {PORT} is in use; close the program that listens on it") from None
        raise Failure(f"cannot listen on port {PORT}: {error.strerror}") from None
    with server:
        print("Open the problem's page, and click Competitive Companion's green plus button.")
        print(f"For Baekjoon, first give the extension the custom rule in {shown(README)}.")
        print(f"Waiting on port {server.server_address[1]}. Press Ctrl-C to stop.")
        while True:
            stop_if_asked()
            if server.outcomes.empty():
                server.handle_request()
            elif isinstance(outcome := server.outcomes.get(), Problem):
                return outcome
            else:
                tell(f"note: a request was ignored, as {outcome}; the wait goes on")


def problem_in(page: object) -> Problem:
    """Only the samples are taken as text, so the page cannot write into a path or the manifest."""
    address = field(page, "url", str)
    numbered = NUMBERED_PAGE.fullmatch(address)
    # The limit is in milliseconds: 1,000 if the extension finds none, and null if it is malformed.
    seconds = (field(page, "timeLimit", int, float, type(None)) or 0) / 1000
    return Problem(
        site="Baekjoon" if re.match(BAEKJOON_HOST, address) else "",
        number=int(numbered[1]) if numbered else None,
        time_limit=seconds if is_time_limit(seconds) else None,
        is_interactive=bool(field(page, "interactive", bool, type(None))),
        samples=[
            (field(test, "input", str).encode(), field(test, "output", str).encode())
            for test in field(page, "tests", list)
        ],
    )


def field(table: object, key: str, *types: type) -> Any:  # noqa: ANN401
    """The value of a key in a JSON object. A missing key counts as null."""
    if not isinstance(table, dict) or type(table.get(key)) not in types:
        raise ValueError(key)
    return table.get(key)
