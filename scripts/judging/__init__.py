"""Finds the sample pairs, runs a program within limits, compares, and gives a result."""
