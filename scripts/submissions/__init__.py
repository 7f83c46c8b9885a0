"""Checks, writes and copies the files to paste, for bundle.py.

writing.py takes each file through these steps:

    rust_file.py       builds the Rust file, with as little of `common` as is safe
    generated_code.py  lists the code that rustc makes, which shows whether it is safe
    compile_errors.py  chooses whose errors the user sees if the file does not compile
    sample_reports.py  judges a file on the samples, and reports its first failure
    pasted_rust.py     compares a failure of the Rust file with cargo's build

clipboard.py then copies the file that the judge takes.
"""
