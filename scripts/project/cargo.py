"""Runs cargo, and decides which of its messages the user sees."""

import json
import os
import sys
import tempfile
from typing import Any

from .console import Failure, understands_colour
from .processes import output_of
from .toolchain import ROOT, find_cargo

# Cargo then sends rustc's messages to stdout, which keeps them apart from its own on stderr.
AS_JSON = "--message-format=json"
# This is how each message of a build starts. Any other line is the output of a test.
MESSAGE_START = b'{"reason":'
RUSTC_MESSAGE_START = MESSAGE_START + b'"compiler-message"'


class CargoError(Failure):
    def __init__(self, command: str, messages: str, errors: list[Any]) -> None:
        super().__init__(f"cargo {command} failed")
        self.messages = messages
        # rustc's errors, in cargo's JSON form.
        self.errors = errors


def cargo(*arguments: str, is_silent: bool = False) -> list[Any]:
    """Runs cargo, and returns the JSON values that it printed."""
    with tempfile.TemporaryFile() as errors:
        succeeded, stdout = output_of([find_cargo(), *arguments], ROOT, stderr=errors)
        errors.seek(0)
        messages = for_the_user(stdout, errors.read(), succeeded)
    if not is_silent:
        print(messages, end="", file=sys.stderr)
    if not succeeded:
        raise CargoError(arguments[0], messages, rustc_errors(stdout))
    lines = stdout.splitlines()
    return [json.loads(os.fsdecode(line)) for line in lines if line.startswith(b"{")]


def message_format() -> str:
    is_coloured = sys.stderr.isatty() and understands_colour()
    return f"{AS_JSON}-diagnostic-rendered-ansi" if is_coloured else AS_JSON


def for_the_user(stdout: bytes, stderr: bytes, succeeded: bool) -> str:
    """Cargo's lints warn about every older crate, so its own messages are the last resort."""
    text = ""
    for line in stdout.splitlines():
        if not line.startswith(MESSAGE_START):
            text += line.decode(errors="replace") + "\n"
        elif line.startswith(RUSTC_MESSAGE_START):
            message = json.loads(line)["message"]["rendered"]
            # `cargo test` builds a crate with and without its tests, and rustc reports on both.
            if message not in text:
                text += message
    return text if succeeded or rustc_errors(stdout) else text + stderr.decode(errors="replace")


def rustc_errors(stdout: bytes) -> list[Any]:
    lines = (line for line in stdout.splitlines() if line.startswith(RUSTC_MESSAGE_START))
    return [entry for entry in map(json.loads, lines) if entry["message"]["level"] == "error"]
