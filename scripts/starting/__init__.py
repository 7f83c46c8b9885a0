"""Turns a name, or a problem's page, into a new crate. Only new.py uses this package."""
