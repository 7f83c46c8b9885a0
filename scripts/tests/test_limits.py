"""Where a program runs, what stops it, and what is left afterwards."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from unittest import mock, skipUnless

from diagnosis.crashes import meaning_of_crash
from diagnosis.findings import lines_of
from judging.reports import details, stderr_lines
from judging.samples import Sample, find_samples
from judging.trial import Trial
from project import windows
from project.processes import output_of, started, wait_for
from project.toolchain import MB, Program, compile_rust, scratch_folder
from tests.sandbox import ROOMY_LIMIT, FolderTest, SandboxTest, posix_only

# Its input is an order, and the path of a file that a child keeps lengthening.
OBEDIENT = r"""
use std::{env, fs, hint::black_box, io, io::Write, process::*, thread, time::Duration};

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
        ("spin", path) => { fs::write(path, id().to_string()).unwrap(); loop { black_box(0); } }
        ("print", path) => {
            fs::write(path, id().to_string()).unwrap();
            // The test may now stop the script.
            while fs::metadata(path).is_ok() { thread::sleep(Duration::from_millis(1)) }
            for _ in 0..300 { io::stdout().write_all(&[b'x'; 1 << 20]).unwrap() }
        }
        ("exit", status) => exit(status.parse().unwrap()),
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
# No real run takes this long. The limit only turns a hang into a failure.
HANG = 60
# Starts a helper that lengthens a file until it is told to stop, and exits with the given status.
TOOL = """
import pathlib, subprocess, sys, time
pulse = pathlib.Path(sys.argv[1])
if status := sys.argv[2:]:
    subprocess.Popen([sys.executable, *sys.argv[:2]])
    while not pulse.exists():
        time.sleep(0.01)
    sys.exit(int(status[0]))
with pulse.open("wb", buffering=0) as file:
    while not pulse.with_suffix(".stop").exists():
        file.write(b".")
        time.sleep(0.01)
"""
# It says when the first Ctrl-C has been noted, and then waits without ever looking for one.
STUCK_SCRIPT = """
import signal, time
from project import console

def main():
    print("started")
    while not console.received_signals:
        time.sleep(0.01)
    print("noted")
    time.sleep(600)

signal.signal(signal.SIGINT, signal.SIG_DFL)
console.run_script(main)
"""
# Once a run has printed anything, the disk refuses any write of more than FREE bytes.
FILLED_BY_A_RUN = """
import errno, os
from pathlib import Path

def write_bytes(path, data, write=Path.write_bytes):
    output = path.parent / "stdout"
    if output.exists() and output.stat().st_size and len(data) > FREE:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    return write(path, data)

Path.write_bytes = write_bytes
"""
windows_only = skipUnless(os.name == "nt", "needs Windows")


def wait_until(condition, seconds=HANG):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def has_ended(process_id):
    """A process that nobody has waited for stays listed, as a zombie."""
    try:
        return ") Z " in Path(f"/proc/{process_id}/stat").read_text()
    except OSError:
        return True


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

    def judge(self, order, answer="", time_limit=HANG):
        self.write({"1.in": order, "1.out": answer})
        sample = Sample(self.root / "1.in", self.root / "1.out")
        trial = Trial([sample], time_limit, None)
        with trial.judge(self.program, sample) as result:
            causes = lines_of(meaning_of_crash(result.run))
            lines = details(result, trial) + stderr_lines(result) + causes
            return result.verdict, "\n".join(lines)

    def use_shell_script(self, command):
        self.write({"script": f"#!/bin/sh\n{command}"})
        (self.root / "script").chmod(0o755)
        self.program = Program(self.root / "script", MB)

    def test_each_run_starts_in_an_empty_folder(self):
        for _ in range(2):
            self.assertEqual(self.judge("list .", "0"), ("AC", ""))

    def test_an_overflow_is_named_with_the_size_of_the_stack(self):
        verdict, details = self.judge("recurse 1000000000")
        self.assertEqual(verdict, "RE")
        self.assertIn("this is a stack overflow; the main stack is 256 MB", details)
        self.assertNotIn("index", details)
        self.assertNotIn("stack overflow", self.judge("something else")[1])

    def test_endless_output_is_stopped(self):
        for stream in ("stdout", "stderr"):
            verdict, details = self.judge(f"flood {stream}")
            self.assertEqual(verdict, "OLE")
            self.assertIn("the limit is 200 MB", details)
            self.assertLess(len(details), 1000)

    def test_a_timeout_ends_the_programs_children_too(self):
        pulse = self.root / "pulse"
        self.assertEqual(self.judge(f"spawn {pulse}", time_limit=ROOMY_LIMIT)[0], "TLE")
        self.assertTrue(has_stopped(pulse))

    def test_a_slow_first_start_is_no_timeout(self):
        order = f"stall {self.root / 'scanned'}"
        self.assertEqual(self.judge(order, time_limit=ROOMY_LIMIT), ("AC", ""))

    def test_only_the_first_sample_gets_a_second_run(self):
        self.write({"1.in": "list .", "1.out": "0", "2.in": f"stall {self.root / 'once'}"})
        trial = Trial(find_samples(self.root), ROOMY_LIMIT, None)
        for sample, verdict in zip(trial.samples, ["AC", "TLE"]):
            with trial.judge(self.program, sample) as result:
                self.assertEqual(result.verdict, verdict)

    def test_every_wait_lasts_a_whole_millisecond_though_the_clock_jumps(self):
        # Windows' clock moves in steps of 15.6 ms, and its waits are cut to whole milliseconds.
        readings, timeouts, real_wait = count(), [], subprocess.Popen._wait

        def wait(process, timeout):
            if timeout is not None:
                timeouts.append(int(timeout * 1000))
            return real_wait(process, timeout)

        with mock.patch("subprocess._time", lambda: next(readings) // 11 / 64):
            with mock.patch("subprocess.Popen._wait", wait):
                self.assertEqual(self.judge(f"spin {self.root / 'id'}", time_limit=0.2)[0], "TLE")
                self.assertEqual(output_of([sys.executable, "-c", "print(1)"], self.root)[0], True)
        self.assertEqual(set(timeouts), {1})

    @posix_only
    def test_the_cpu_limit_lets_threads_use_every_core(self):
        self.use_shell_script("ulimit -t")
        with mock.patch("os.cpu_count", return_value=8):
            self.assertEqual(self.judge("", "481", time_limit=60), ("AC", ""))

    @posix_only
    def test_a_bus_error_is_a_bad_memory_access_too(self):
        self.use_shell_script("kill -BUS $$")
        self.assertRegex(self.judge("")[1], "bad memory access, .* index .* or a stack overflow")

    def test_the_systems_sign_for_a_division_by_zero_is_named(self):
        if os.name == "nt":
            order = f"exit {0xC0000094 - 2**32}"
        else:
            self.use_shell_script("kill -FPE $$")
            order = ""
        self.assertIn("a division by zero", self.judge(order)[1])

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

    def with_free_bytes(self, count):
        return self.at_startup(FILLED_BY_A_RUN.replace("FREE", str(count)))

    def test_a_run_that_fills_the_disk_gets_an_error_and_no_verdict(self):
        self.write({"demo/samples/a.in": "list .", "demo/samples/a.out": "0 and the lost part"})
        for script in ("judge", "bundle"):
            result = self.script(script, status=1, env=self.with_free_bytes(600_000))
            self.assertRegex(result.out + result.err, r"\Aerror: .*No space left on device\n\Z")
            self.assertEqual(list(self.root.glob("target/scratch-*")), [])
        self.assertEqual(list(self.submissions.iterdir()), [])

    def test_a_run_that_does_not_fail_needs_only_a_little_free_space(self):
        self.write({"demo/samples/a.in": "recurse 1", "demo/samples/a.out": "1"})
        self.assertIn("1/1 samples", self.script("judge", env=self.with_free_bytes(64_000)).out)
        (self.root / "demo/samples/a.out").unlink()
        result = self.script("judge", status=1, env=self.with_free_bytes(0))
        self.assertIn("No space left on device", result.err)

    def start(self, script, order, time_limit=HANG):
        """Returns once the solution has written to the file that it is given."""
        sign = self.root / f"{script}-{order}-{time.monotonic_ns()}"
        self.write({"demo/samples/a.in": f"{order} {sign}"})
        process = self.launch(script, time_limit)
        wait_until(lambda: sign.exists() and sign.stat().st_size)
        return process, sign

    def launch(self, script, time_limit=HANG, **options):
        def heed_signals():
            # A background job inherits an ignored Ctrl-C, and `nohup` an ignored hang-up.
            for stop in (signal.SIGINT, signal.SIGHUP):
                signal.signal(stop, signal.SIG_DFL)

        path = self.root / f"scripts/{script}.py"
        process = subprocess.Popen(
            [sys.executable, path, "--time-limit", str(time_limit)],
            env=self.environment(),
            preexec_fn=heed_signals if os.name == "posix" else None,
            **options,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    @posix_only
    def test_an_interruption_leaves_no_process_and_no_scratch_folder(self):
        for script, stop in [("judge", "SIGINT"), ("bundle", "SIGTERM"), ("judge", "SIGHUP")]:
            process, pulse = self.start(script, "spawn")
            process.send_signal(signal.Signals[stop])
            self.assertEqual(process.wait(HANG), 128 + signal.Signals[stop])
            self.assertTrue(has_stopped(pulse))
            self.assertEqual(list(self.root.glob("target/scratch-*")), [])

    @posix_only
    def test_ctrl_c_at_any_moment_among_quick_samples_is_clean(self):
        self.write({f"demo/samples/{number}.in": "list ." for number in range(2000)})
        random = Random(1)
        for _ in range(15):
            process = self.launch("judge", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
            process.stdout.readline()
            time.sleep(random.random() / 50)
            process.send_signal(signal.SIGINT)
            self.assertEqual((process.communicate()[1], process.returncode), (b"", 130))
            self.assertEqual(list(self.root.glob("target/scratch-*")), [])

    @posix_only
    def test_a_second_ctrl_c_cuts_a_wait_short(self):
        command, pipe = [sys.executable, "-c", STUCK_SCRIPT], subprocess.PIPE
        process = subprocess.Popen(command, cwd=self.root / "scripts", stdout=pipe, stderr=pipe)
        self.addCleanup(process.kill)
        for line in (b"started\n", b"noted\n"):
            self.assertEqual(process.stdout.readline(), line)
            process.send_signal(signal.SIGINT)
        self.assertEqual((process.communicate(timeout=HANG)[1], process.returncode), (b"", 130))

    @skipUnless(sys.platform == "linux", "reads /proc")
    def test_the_system_stops_a_printer_while_the_script_is_suspended(self):
        process, sign = self.start("judge", "print")
        solution = sign.read_text()
        process.send_signal(signal.SIGSTOP)
        sign.unlink()
        wait_until(lambda: has_ended(solution))
        [output] = self.root.glob("target/scratch-*/stdout")
        self.assertLess(output.stat().st_size, 201 * MB)

    @skipUnless(sys.platform == "linux", "reads /proc")
    def test_the_system_stops_an_endless_loop_after_the_script_is_killed(self):
        # The allowance grows with the number of cores.
        env = self.at_startup("import os; os.cpu_count = lambda: 1")
        with mock.patch.dict(os.environ, env):
            process, sign = self.start("judge", "spin", time_limit=ROOMY_LIMIT)
        process.kill()
        wait_until(lambda: has_ended(sign.read_text()))

    @windows_only
    def test_the_solution_dies_with_the_script(self):
        process, pulse = self.start("judge", "spawn")
        process.kill()
        wait_until(lambda: has_stopped(pulse), HANG / 2)


@windows_only
class WindowsTest(FolderTest):
    def test_crash_reports_are_off_when_a_solution_starts(self):
        # Wine does not pass the mode on to a child, so this looks at the parent's.
        def start(*arguments, **options):
            self.assertTrue(windows.kernel().GetErrorMode() & windows.SEM_NOGPFAULTERRORBOX)
            return subprocess.Popen(*arguments, **options)

        windows.kernel().SetErrorMode(0)
        with mock.patch.object(windows, "Popen", side_effect=start) as popen:
            with started([sys.executable, "-c", ""]) as process:
                wait_for(process)
        popen.assert_called_once()

    def test_only_a_tool_that_succeeds_may_leave_a_helper_running(self):
        self.write({"tool.py": TOOL})
        for is_tool, status, is_spared in [(True, 0, True), (True, 1, False), (False, 0, False)]:
            pulse = self.root / f"pulse-{is_tool}-{status}"
            command = [sys.executable, self.root / "tool.py", pulse, str(status)]
            with started(command, is_tool) as process:
                wait_for(process)
            self.assertEqual(has_stopped(pulse), not is_spared)
            pulse.with_suffix(".stop").touch()
            wait_until(partial(has_stopped, pulse))
