"""Compiles a problem's C++ port as its site would, and shows the warnings."""

from pathlib import Path

from .console import Failure, shown, tell
from .cpp_messages import first_error, readable, without_later_errors
from .cpp_source import risky_words_in, unusual_spaces
from .encoding import is_utf16
from .sites import Site
from .toolchain import CompileError, Program, compile_cpp, find_cxx

# A file that ends in .c, .h or .txt, or has no ending, may hold C++ too.
PORT_SUFFIXES = (".cpp", ".cc", ".cxx", ".cp", ".c++", ".hpp", ".c", ".h", ".txt", "")
# Many right solutions compare an index with `size()`, leave something unused, keep a `#pragma` for
# Visual Studio, declare `int a[n]`, or use a `char` as an index.
HARMLESS = ("sign-compare", "unused", "unused-result", "unknown-pragmas", "vla", "char-subscripts")
# `-Wno-unused` would also hide a statement with no effect, such as the end of `cin >> a, b;`.
WARNINGS = ("-Wall", *(f"-Wno-{name}" for name in HARMLESS), "-Wunused-value")


def compile_port(port: Path, site: Site, scratch: Path, has_rust: bool = True) -> Program:
    if port.suffix.lower() not in PORT_SUFFIXES:
        raise Failure(f"the port {port.name} is not C++, and no other language is supported")
    if not port.is_file():
        raise Failure(f"the port {shown(port)} does not exist")
    source = port.read_bytes()
    if is_utf16(source):
        raise Failure(f"the port {shown(port)} is UTF-16; save it as UTF-8")
    if words := ", ".join(risky_words_in(source, site)):
        tell(f"warning: {site.name} may reject {shown(port)}, which has {words}")
    # With neither Rust nor a compiler, nothing at all would be checked.
    find_cxx(is_optional=has_rust)
    # The compiler sees an exact copy, so its line numbers fit the user's file.
    try:
        program = compile_cpp(source, scratch, site.port_stack, site.port_flags + WARNINGS)
    except CompileError as complaint:
        raise CompileError(explained(str(complaint), source, port)) from None
    if program.warnings:
        tell(readable(program.warnings, port))
    return program


def explained(complaint: str, source: bytes, port: Path) -> str:
    """The first errors. The compiler's words for an unusual space do not show what is wrong."""
    errors = readable(without_later_errors(complaint), port)
    spaces = {f"{shown(port)}:{number}:": space for number, space in unusual_spaces(source).items()}
    if not spaces:
        return errors
    # If the errors start at such a space, they only repeat it, and their headline is enough.
    if first_error(complaint, port).startswith(tuple(spaces)):
        errors = errors.splitlines()[0]
    place, space = next(iter(spaces.items()))
    seen = f"{place} this line has the invisible character U+{ord(space):04X}"
    return f"{errors}\n{seen}; replace all such characters with ordinary spaces"
