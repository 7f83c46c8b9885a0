"""The one rule by which samples are found."""

import io
import os
import unicodedata
from contextlib import redirect_stderr
from pathlib import Path
from unittest import mock

from judging.samples import find_samples
from project.console import Failure
from tests.sandbox import FolderTest


class SampleTest(FolderTest):
    def find(self, names, place="."):
        self.write(dict.fromkeys(names, ""))
        with redirect_stderr(io.StringIO()) as notes:
            samples = find_samples(self.root / place)
        self.notes = notes.getvalue()
        return [(self.name(sample.input), self.name(sample.answer)) for sample in samples]

    def name(self, path):
        return path and path.relative_to(self.root).as_posix()

    def assert_pairs(self, *pairs):
        found = self.find([name for pair in pairs for name in pair if name])
        self.assertCountEqual(found, pairs)
        self.assertEqual(self.notes, "")

    def test_names_as_people_download_them(self):
        self.assert_pairs(
            ("1.in", "1.out"),
            ("2.IN", "2.Ans"),
            ("3.in.txt", "3.out.txt"),
            ("in1.txt", "out1.txt"),
            ("in2.txt", "output2.txt"),
            ("sample_input.txt", "sample_output.txt"),
            ("input (2).txt", "output (2).txt"),
            ("Input5.TXT", "ANS5.txt"),
            ("input6.in", "output6.out"),
            ("예제in7.txt", "예제out7.txt"),
            ("built-in_input.txt", "built-in_output.txt"),
            ("1/input.txt", "1/output.txt"),
            ("input.txt", None),
        )

    def test_either_file_may_have_the_ending_that_notepad_adds(self):
        self.assert_pairs(
            ("1.in", "1.out"),
            ("2.in", "2.out.txt"),
            ("3.in.txt", "3.out"),
            ("4.in.TXT", "4.ans"),
            ("input5.txt", "output5.txt.txt"),
            ("input6.txt.txt", "output6.txt"),
        )

    def test_the_same_ending_pairs_first_and_ans_still_beats_out(self):
        found = self.find(["1.in", "1.out", "1.out.txt", "2.in", "2.out", "2.ans.txt"])
        self.assertEqual(found, [("1.in", "1.out"), ("2.in", "2.ans.txt")])
        self.assertRegex(self.notes, r"1\.out\.txt, .*2\.out\n")

    def test_a_file_with_no_extension_is_the_answer_only_if_there_is_no_other(self):
        for number, (others, answer) in enumerate(
            [
                ([], "output"),
                (["output.txt.txt"], "output.txt.txt"),
                (["output.txt.txt", "in2.txt"], "output.txt.txt"),
                (["notes.txt"], "output"),
            ]
        ):
            names = [f"{number}/{name}" for name in ("input.txt", "output", *others)]
            self.assertIn((names[0], f"{number}/{answer}"), self.find(names))

    def test_a_lone_input_with_both_kinds_of_answer_is_an_error(self):
        for number, spares in enumerate([["my_output.txt"], ["answer.txt"], ["a.out", "b.out"]]):
            names = [f"{number}/{name}" for name in ("input.txt", "output", *spares)]
            message = rf"either .*output or .*{spares[0]} .* input\.txt; remove or rename one"
            for place in (str(number), names[0]):
                with self.assertRaisesRegex(Failure, message):
                    self.find(names, place)

    def test_every_name_in_keeps_its_name_out(self):
        names = ["in", "out", "input", "output", "ans", "in-place", "a.b", "main", "input.txt"]
        self.assert_pairs(*[(f"{name}.in", f"{name}.out") for name in names])

    def test_a_dot_in_file_is_never_an_answer(self):
        self.assert_pairs(("input.in", None), ("output.in", None))

    def test_an_answer_serves_only_its_closest_input(self):
        self.assert_pairs(
            ("in1.txt", None),
            ("input1.txt", "output1.txt"),
            ("input.in", None),
            ("output.in", "output.out"),
        )

    def test_names_that_differ_only_in_case(self):
        self.write({"a.in": ""})
        if (self.root / "A.in").exists():
            self.skipTest("this file system ignores case")
        self.assert_pairs(("a.in", "a.out"), ("A.in", None), ("B.in", "B.out"), ("b.in", "b.out"))
        self.write(dict.fromkeys(["c/c.in", "c/c.ans", "c/C.in", "c/C.out"], ""))
        self.assertCountEqual(self.find([], "c"), [("c/c.in", "c/c.ans"), ("c/C.in", "c/C.out")])

    def test_the_order_is_natural(self):
        names = ["2.in", "10.in", "input.txt", "input (2).txt", "2/in.txt", "10/in.txt"]
        self.assertEqual([name for name, _ in self.find(names)], names)

    def test_strays_are_named_and_hidden_files_are_not(self):
        strays = ["main.txt", "inside.txt", "9.out", "8.ans"]
        unseen = ["._1.in", "._1.out", ".old/2.in", "a/.old/3.in", "a/b/notes.md", "input.md"]
        self.assertEqual(self.find(["1.in", "1.out", *strays, *unseen]), [("1.in", "1.out")])
        self.assertEqual(self.notes.count(", "), len(strays))
        for name in strays:
            self.assertIn(name, self.notes)

    def test_ans_is_the_answer_when_out_is_there_too(self):
        found = self.find(["1.in", "1.out", "1.ans", "2.in", "3.IN", "3.OUT", "3.ANS"])
        self.assertEqual(found, [("1.in", "1.ans"), ("2.in", None), ("3.IN", "3.ANS")])
        self.assertIn("1.out", self.notes)

    def test_a_folders_only_input_takes_its_only_answer(self):
        self.assert_pairs(
            ("test_input.txt", "output.txt"),
            ("a/input.txt", "a/answer.txt"),
            ("b/sample.in", "b/expected.out"),
        )

    def test_no_pair_is_guessed_beside_another_input(self):
        strays = ["a/out.txt", "b/a.out", "c/sample_output (1).txt"]
        self.write(dict.fromkeys(strays, ""))
        pairs = [
            *[("a/1.in", "a/1.out"), ("a/2.in", None)],
            *[("b/1.in", "b/1.out"), ("b/big.in", None)],
            *[("c/input.txt", None), ("c/sample_input.txt", "c/sample_output.txt")],
        ]
        self.assertEqual(self.find([name for pair in pairs for name in pair if name]), pairs)
        for name in strays:
            self.assertIn(str(Path(name)), self.notes)
        self.assertEqual(self.find([], "a/2.in"), [("a/2.in", None)])

    def test_a_file_of_another_type_is_never_guessed(self):
        found = self.find(["a/1.in", "a/output.png", "b/1.in", "b/answer.py", "c/1.in", "c/out"])
        self.assertEqual([answer for _, answer in found], [None] * 3)

    def test_no_pair_is_guessed_among_several_or_from_any_other_name(self):
        names = ["a/1.in", "a/2.in", "a/9.out", "b/1.in", "b/8.out", "b/9.out"]
        found = self.find([*names, "c/1.in", "c/about.txt", "d/in-out.txt"])
        self.assertEqual([answer for _, answer in found], [None] * 5)

    def test_folders_too_far_down_are_named(self):
        self.assertEqual(len(self.find(["a/1.in", "a/b/2.in", "a/b/3.in", "c/d/e/input.txt"])), 1)
        self.assertRegex(self.notes, r"\Anote: .* one folder down: [^,]*a.b, [^,]*c.d.e\n\Z")

    def test_a_typed_name_may_differ_from_the_folders_in_unicode_form(self):
        stored = unicodedata.normalize("NFD", "예제")
        self.write({f"{stored}.in": "", f"{stored}.out": "1"})
        listing = list(self.root.iterdir())
        # As on macOS: both forms open the file, and the folder lists one.
        if not (self.root / "예제.in").exists():
            os.link(self.root / f"{stored}.in", self.root / "예제.in")
        with mock.patch.object(Path, "iterdir", return_value=listing):
            [sample] = find_samples(self.root / "예제.in")
        self.assertEqual(sample.answer.read_text(), "1")

    def test_a_single_file(self):
        names = ["in1.txt", "out1.txt", "in2.txt", "mine.txt"]
        self.assertEqual(self.find(names, "in1.txt"), [("in1.txt", "out1.txt")])
        self.assertEqual(self.find(names, "mine.txt"), [("mine.txt", None)])
        with self.assertRaisesRegex(Failure, "in3.txt does not exist"):
            self.find(names, "in3.txt")
