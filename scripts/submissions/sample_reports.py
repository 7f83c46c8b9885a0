"""Judges a file to paste, and explains its first failure as judge.py does."""

from diagnosis.causes import Examiner
from judging.reports import add_to_report, details, headline, total
from judging.verdicts import Result, succeeded
from project.console import Failure, tell


def check_samples(examiner: Examiner) -> str:
    """Returns the count of the samples that passed."""
    trial = examiner.trial
    verdicts: list[str] = []
    for sample in trial.samples:
        with trial.judge(examiner.program, sample) as result:
            report(result, examiner)
        if result.failed:
            raise Failure(
                f"{verdicts.count('AC')}/{len(trial.samples)} samples passed before the first "
                "failure; bundle.py stops there, and judge.py runs them all"
            )
        verdicts.append(result.verdict)
    if not succeeded(verdicts):
        raise Failure(total(verdicts))
    return total(verdicts)


def report(result: Result, examiner: Examiner) -> None:
    """Shows a result. A pass is shown only if it has debug output or a hidden fault."""
    lines = details(result, examiner.trial)
    if lines or examiner.stderr(result):
        tell(headline(result, examiner.label))
        add_to_report(lines, tell)
        examiner.finish_report(result, tell)
    elif finding := examiner.diagnose(result):
        tell(headline(result, examiner.label))
        add_to_report(finding, tell)
