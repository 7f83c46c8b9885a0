"""Looks for the causes of a failure that only a Rust solution has."""

from judging.compare import is_reordered, stops_short
from judging.trial import Trial
from judging.verdicts import Result
from project.toolchain import Program
from project.workspace import Crate

from .buffering import describe_exits, exits_beside_a_buffer, prints_in_two_ways
from .causes import Examiner
from .findings import Cause
from .overflow import OverflowCheck


class RustExaminer(Examiner):
    changing_result = f"{Examiner.changing_result}, as the order of a `HashMap` or `HashSet` does"

    def __init__(self, crate: Crate, trial: Trial, program: Program) -> None:
        super().__init__(crate, trial, program, OverflowCheck(crate, trial.time_limit))

    def language_causes(self, result: Result, is_steady: bool) -> list[Cause]:
        answer, output = result.sample.answer, result.run.stdout
        if result.verdict != "WA" or answer is None:
            return []
        causes = []
        # Each test looks at the code first, as the output may be huge.
        exits = exits_beside_a_buffer(self.crate)
        if exits and stops_short(answer, output, self.trial.tolerance):
            causes.append(Cause([describe_exits(exits)]))
        if prints_in_two_ways(self.crate) and is_reordered(answer, output):
            seen = "the output has the right lines in another order"
            advice = "text from `print!` or `println!` overtakes the buffered output; use only one"
            causes.append(Cause([seen, advice]))
        return causes
