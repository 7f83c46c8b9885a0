"""The workspace, each site's rules, the toolchain and the terminal."""

import sys

# Every script imports this package before it runs anything that an older Python lacks.
if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"error: Python 3.9 or later is needed, and this is {sys.version.split()[0]}")
