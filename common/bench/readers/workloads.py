"""Has scripts/bench.py measure both readers on the inputs of `tokens`, against plain Rust."""

from pathlib import Path
from runpy import run_path

EXAMPLES = ["sum", "tokens"]
LAYOUTS = run_path(str(Path(__file__).parents[1] / "tokens" / "workloads.py"))["LAYOUTS"]
TIMED = {f"against read_to_string, {layout}": generate for layout, generate in LAYOUTS.items()}
