"""Puts text on the clipboard, through whichever program the desktop has."""

import os
import shutil
import subprocess
import sys

from project.console import Failure

# Each entry is a command and the encoding that it reads. clip.exe also works in WSL.
COPIERS = [
    (["pbcopy"], "utf-8"),
    # wl-copy would guess the type from the content, and might then offer no text.
    (["wl-copy", "--type", "text/plain"], "utf-8"),
    (["xclip", "-selection", "clipboard"], "utf-8"),
    (["xsel", "--clipboard", "--input"], "utf-8"),
    # This encoding has no byte-order mark. clip.exe would paste one as a character.
    (["clip.exe"], "utf-16-le"),
]


def copy(text: str) -> None:
    installed = [(command, encoding) for command, encoding in COPIERS if shutil.which(command[0])]
    for command, encoding in installed:
        # X11 and Wayland copiers stay alive to serve the text, and would hold a pipe open.
        result = subprocess.run(
            command,
            input=text.encode(encoding),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # pbcopy takes its encoding from the locale.
            env={**os.environ, "LC_ALL": "en_US.UTF-8"},
            check=False,
        )
        if result.returncode == 0:
            return
    tried = " and ".join(command[0] for command, _ in installed)
    cause = f"{tried} could not reach a desktop" if tried else "no clipboard program was found"
    if sys.platform in ("win32", "darwin"):
        raise Failure(f"{cause}; open the file and copy it from there")
    raise Failure(f"{cause}; install wl-clipboard for Wayland, or xclip for X11")
