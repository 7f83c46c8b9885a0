"""The benchmark's table and its agreement check. No time is asserted."""

import sys

from tests.sandbox import PORT, SandboxTest, printing

QUICK_BENCH = "import bench; bench.MIN_SECONDS = 0; bench.run_script(bench.main)"


class BenchTest(SandboxTest):
    def bench(self, baseline_answer, status=0):
        self.require_cxx()
        baseline = f'#include <cstdio>\nint main() {{ puts("{baseline_answer}"); }}'
        workloads = 'TIMED = {"tiny": lambda random: "input"}'
        self.write({"demo/bench/demo.cpp": baseline, "demo/bench/workloads.py": workloads})
        env = {"PYTHONPATH": str(self.root / "scripts")}
        result = self.run_command(sys.executable, "-c", QUICK_BENCH, env=env)
        self.assertEqual(result.returncode, status, result.err)
        return result

    def test_a_workload_becomes_a_row(self):
        self.assertRegex(self.bench(1).out, r"\| demo: tiny( \| +[\d.]+ ms){3}( \| +[\d.]+){2} \|")

    def test_a_port_gets_a_row_and_must_agree_too(self):
        self.add_port()
        self.assertIn("| demo port: tiny ", self.bench(1).out)
        self.add_port(PORT.replace("1", "2"))
        self.assertIn("demo port: tiny: our answer differs", self.bench(1, status=1).err)

    def test_several_examples_may_share_a_baseline(self):
        files = dict.fromkeys(["examples/a.rs", "examples/b.rs", "bench/both.rs"], printing("1"))
        files["bench/workloads.py"] = 'EXAMPLES = ["a", "b"]; TIMED = {"tiny": lambda random: ""}'
        self.write({f"common/{name}": text for name, text in files.items()})
        self.assertRegex(self.bench(1).out, r"\| a: tiny .*\n\| b: tiny ")

    def test_different_answers_stop_it(self):
        result = self.bench(2, status=1)
        self.assertEqual(result.out, "")
        self.assertIn("demo: tiny: our answer differs", result.err)
