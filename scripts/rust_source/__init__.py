"""Reads Rust source, for both the bundler and the judge's hints.

modules.py reads a crate as one tree of tokens, with the help of these files:

    tokens.py       turns a file into tokens that render back to the same text
    strip.py        removes the tests
    indentation.py  indents each module's file

items.py and imports.py then find the items and the imported names in that tree.
"""
