"""Where a program runs, what stops it, and what is left afterwards."""

import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from unittest import mock, skipUnless

from judging import Trial
from judging.samples import Sample, find_samples
from project.toolchain import MB, compile_rust, scratch_folder
from tests.sandbox import FolderTest, SandboxTest, posix_only

# Its input is an order, and the path of a file that a child keeps lengthening.
OBEDIENT = r"""
use std::{env, fs, hint::black_box, io, io::Write, process::Command, thread, time::Duration};

fn depth(left: u32) -> u32 {
    let frame = black_box([left; 8]);
    if left == 0 { 0 } else { depth(left - 1) + u32::from(black_box(&frame)[7] > 0) }
}

fn main() {
    if let Some(path) = env::args().nth(1) {
        let mut pulse = fs::File::create(path).unwrap();
        for _ in 0..6000 {
            pulse.write_all(b".").unwrap();
            thread::sleep(Duration::from_millis(10));
        }
        return;
    }
    let text = io::read_to_string(io::stdin()).unwrap();
    match text.split_once(' ').unwrap() {
        ("recurse", levels) => print!("{}", depth(levels.parse().unwrap())),
        ("list", _) => print!("{}", fs::read_dir(".").unwrap().count()),
        ("flood", "stdout") => loop { io::stdout().write_all(&[b'\n'; 1 << 20]).unwrap() },
        ("flood", _) => loop { io::stderr().write_all(&[b'x'; 1 << 20]).unwrap() },
        ("stall", path) => if fs::create_dir(path).is_ok() { loop { thread::park() } },
        ("spawn", path) => drop(Command::new(env::current_exe().unwrap()).arg(path).status()),
        _ => panic!("no such order"),
    }
    fs::write("litter", "").unwrap();
}
"""
# Far beyond any real run: it only turns a hang into a failure.
HANG = 60


def has_stopped(pulse):
    time.sleep(0.1)
    size = pulse.stat().st_size
    time.sleep(0.2)
    return pulse.stat().st_size == size


class RunTest(FolderTest):
    @classmethod
    def setUpClass(cls):
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        scratch = stack.enter_context(scratch_folder())
        cls.program = compile_rust(OBEDIENT.encode(), "2021", scratch)

    def judge(self, order, answer="", time_limit=HANG, times=1):
        self.write({"1.in": order, "1.out": answer})
        sample = Sample(self.root / "1.in", self.root / "1.out")
        *_, result = Trial([sample] * times, time_limit, None).judge(self.program)
        return result.verdict, "\n".join(result.details)

    def test_each_run_starts_in_an_empty_folder(self):
        self.assertEqual(self.judge("list .", "0", times=2), ("AC", ""))

    def test_an_overflow_is_named_with_the_size_of_the_stack(self):
        verdict, details = self.judge("recurse 1000000000")
        self.assertEqual(verdict, "RE")
        self.assertIn("may be a stack overflow; the main stack is 256 MB", details)
        self.assertNotIn("stack overflow", self.judge("something else")[1])

    def test_a_failure_names_a_byte_order_mark_in_the_input(self):
        self.assertIn("byte-order mark", self.judge("\ufefflist .", "0")[1])

    def test_endless_output_is_stopped(self):
        for stream in ("stdout", "stderr"):
            verdict, details = self.judge(f"flood {stream}")
            self.assertEqual(verdict, "OLE")
            self.assertIn("the limit is 200 MB", details)
            self.assertLess(len(details), 1000)

    def test_a_timeout_ends_the_programs_children_too(self):
        pulse = self.root / "pulse"
        self.assertEqual(self.judge(f"spawn {pulse}", time_limit=1)[0], "TLE")
        self.assertTrue(has_stopped(pulse))

    def test_a_slow_first_start_is_no_timeout(self):
        self.assertEqual(self.judge(f"stall {self.root / 'scanned'}", time_limit=1), ("AC", ""))

    def test_only_the_first_sample_gets_a_second_run(self):
        self.write({"1.in": "list .", "1.out": "0", "2.in": f"stall {self.root / 'once'}"})
        results = Trial(find_samples(self.root), 1, None).judge(self.program)
        self.assertEqual([result.verdict for result in results], ["AC", "TLE"])

    @skipUnless(sys.platform == "linux", "elsewhere the linker sets the stack")
    def test_the_stack_stays_within_the_systems_ceiling(self):
        with mock.patch("resource.getrlimit", return_value=(8 * MB, 16 * MB)):
            self.assertIn("the main stack is 16 MB", self.judge("recurse 1000000")[1])

    def test_a_scratch_folder_that_cannot_be_removed_costs_nothing(self):
        with mock.patch("tempfile.mkdtemp", return_value=str(self.root)):
            with mock.patch("os.unlink", side_effect=PermissionError):
                self.assertEqual(self.judge("list .", "0"), ("AC", ""))
        self.assertTrue((self.root / "stdout").exists())


class ScriptTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({"demo/src/main.rs": OBEDIENT})

    def test_deep_recursion_passes_in_both_scripts(self):
        self.write({"demo/samples/a.in": "recurse 1000000", "demo/samples/a.out": "1000000"})
        for script in ("judge", "bundle"):
            self.assertIn("1/1 samples passed", self.script(script, "--time-limit", "60").out)

    @posix_only
    def test_an_interruption_leaves_no_process_and_no_scratch_folder(self):
        for script, stop in [("judge", signal.SIGINT), ("bundle", signal.SIGTERM)]:
            pulse = self.root / script
            self.write({"demo/samples/a.in": f"spawn {pulse}"})
            process = subprocess.Popen(
                [sys.executable, self.root / f"scripts/{script}.py", "--time-limit", str(HANG)],
                env=self.environment(),
                # A background job inherits an ignored Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            while not pulse.exists() and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(stop)
            self.assertEqual(process.wait(HANG), 128 + stop)
            self.assertTrue(has_stopped(pulse))
            self.assertEqual(list(self.root.glob("target/scratch-*")), [])
