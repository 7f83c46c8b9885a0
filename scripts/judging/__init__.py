"""Judges a program on a problem's samples, for both judge.py and bundle.py.

The files do their work in this order:

    options.py   reads the options that the two commands share
    samples.py   finds the inputs, and pairs each with its answer
    trial.py     takes a program through the samples, with runs.py and verdicts.py
    runs.py      runs it once, within limits, and reads what it printed
    verdicts.py  decides the verdict
    compare.py   compares the output with the answer
    reports.py   describes the result
    excerpts.py  chooses the part of the output that the report shows
"""
