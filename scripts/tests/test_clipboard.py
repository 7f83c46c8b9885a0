"""Which program copies, and what is advised when none does."""

import sys
from unittest import TestCase, mock

from project.console import Failure
from submissions import clipboard


class ClipboardTest(TestCase):
    def copy_with(self, *programs):
        commands = [([sys.executable, "-c", program], "utf-16") for program in programs]
        with mock.patch.object(clipboard, "COPIERS", [(["absent"], "utf-8"), *commands]):
            clipboard.copy("행렬")

    def test_a_failing_program_gives_way_to_the_next(self):
        checks_text = "import sys; sys.exit(sys.stdin.buffer.read() != '행렬'.encode('utf-16'))"
        self.copy_with("exit(1)", checks_text)
        with self.assertRaisesRegex(Failure, "could not reach a desktop"):
            self.copy_with("exit(1)")

    def test_only_linux_is_told_to_install_a_program(self):
        install = "install wl-clipboard .* xclip"
        for platform, advice in [("linux", install), ("win32", "open the"), ("darwin", "open the")]:
            with mock.patch.object(clipboard, "sys", mock.Mock(platform=platform)):
                with self.assertRaisesRegex(Failure, f"no clipboard program.*{advice}"):
                    self.copy_with()

    def test_wl_copy_is_told_that_the_file_is_text(self):
        with mock.patch("shutil.which", "wl-copy".__eq__), mock.patch("subprocess.run") as run:
            run.return_value.returncode = 0
            clipboard.copy("a")
        self.assertEqual(run.call_args.args[0], ["wl-copy", "--type", "text/plain"])

    def test_clip_exe_gets_utf16_with_no_byte_order_mark(self):
        with mock.patch("shutil.which", "clip.exe".__eq__), mock.patch("subprocess.run") as run:
            run.return_value.returncode = 0
            clipboard.copy("a행")
        self.assertEqual(run.call_args.kwargs["input"], b"a\x00\x89\xd5")
