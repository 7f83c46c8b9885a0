"""Judges a program on a problem's samples, for both judge.py and bundle.py.

The files do their work in this order:

    options.py    reads the options that the two commands share
    samples.py    finds the inputs, and pairs each with its answer
    trial.py      takes a program through the samples, with the help of the next three
    runs.py       runs it once, within limits
    compare.py    compares its output with the answer
    verdicts.py   decides the verdict
    reports.py    describes the result
    excerpts.py   chooses the part of the output that it shows
    causes.py     looks for the cause of a failure, with the help of the rest
    overflow.py   finds the line where an integer overflows in Rust
    sanitizer.py  finds the line where a C++ port goes wrong
    findings.py   holds what those two share
    buffering.py  finds code that loses or reorders buffered output
    exits.py      finds the calls of `exit(0)` for it
"""
