"""Judges a program on a problem's samples, for both judge.py and bundle.py.

The files do their work in this order:

    options.py        reads the options that the two commands share
    samples.py        finds the inputs, and pairs each with its answer
    trial.py          takes a program through the samples, with the help of the next three
    runs.py           runs it once, within limits
    compare.py        compares its output with the answer
    verdicts.py       decides the verdict
    reports.py        describes the result
    excerpts.py       chooses the part of the output that it shows
    causes.py         looks for the causes of a failure that any language has
    crashes.py        tells what a crash's exit status means
    checked_build.py  runs the samples again on a build that stops at a fault
    findings.py       holds the fault that it finds, with the user's line

    rust_causes.py    adds the causes in Rust, with the help of the next three
    overflow.py       finds the line where an integer overflows
    buffering.py      finds code that loses or reorders buffered output
    exits.py          finds the calls of `exit(0)` for it

    port_causes.py    adds the causes in C++, with the help of the rest
    port_check.py     builds a port with checks, and with the files in cpp/
    cpp_faults.py     puts what that build prints in plain words
"""
