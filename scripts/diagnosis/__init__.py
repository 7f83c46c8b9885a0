"""Finds why a sample failed, and the faults that a pass hides. It never changes a verdict.

These files serve both languages:

    causes.py         explains each result, and finds the causes that any language has
    crashes.py        tells what a crash's exit status means
    checked_build.py  runs the samples again on a build that stops at a fault
    findings.py       holds a cause, or such a fault with the user's line

These are for Rust:

    rust_causes.py    adds the causes in Rust
    overflow.py       makes the checked build, and finds the line where an integer overflows
    buffering.py      finds code that loses or reorders buffered output
    exits.py          finds the calls of `exit(0)` for buffering.py

These are for C++:

    port_causes.py    adds the causes in C++
    carry_over.py     gives the cases twice, to find one that affects the next
    port_check.py     makes the checked build, with the files in cpp/
    cpp_faults.py     puts what that build prints in plain words
"""
