"""The workspace, each site's rules, the toolchain and the terminal.

These are its files:

    workspace.py     lists the crates, and builds one
    selection.py     finds the crates that a command line names
    metadata.py      reads a problem's settings
    sites.py         holds each site's rules
    toolchain.py     finds the tools, and runs the compilers
    cargo.py         runs cargo, and chooses which of its messages are shown
    ports.py         compiles a C++ port, and shows its warnings
    cpp_source.py    reads a port's code for words that may cause trouble
    cpp_messages.py  makes the C++ compiler's messages short
    encoding.py      tells whether a file is UTF-8
    console.py       starts and stops a script, and prints its errors
    processes.py     starts programs, and ends them
    windows.py       makes the calls that only Windows needs
"""

import sys

# Every script imports this package before it runs anything that an older Python lacks.
if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"error: Python 3.9 or later is needed, and this is {sys.version.split()[0]}")
