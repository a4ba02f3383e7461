"""BenchExec's tool-info module for Cordon."""

import os
import re

import benchexec.tools.template
from benchexec import result
from benchexec.tools.sv_benchmarks_util import ILP32, LP64, get_data_model_from_task

VERDICT = re.compile(r"Verdict: (true|(false|unknown)\([a-z-]+\))")
EXIT_CODES = {"true": 0, "false": 1, "unknown": 3}
ERRORS = {2: "bad input", 70: "internal fault"}

# Cordon must still have the time to write its witness.
SHARE_OF_LIMIT = 0.95


class Tool(benchexec.tools.template.BaseTool2):
    """Cordon, a memory-safety checker for C and Ada."""

    REQUIRED_PATHS = ["bin", "lib"]

    def name(self):
        return "Cordon"

    def executable(self, tool_locator):
        """An archive has it in bin, and a checkout at its root."""
        try:
            return tool_locator.find_executable("cordon", subdir="bin")
        except benchexec.tools.template.ToolNotFoundException:
            return tool_locator.find_executable("cordon")

    def program_files(self, executable):
        return self._program_files_from_executable(
            executable, self.REQUIRED_PATHS, parent_dir=True
        )

    def version(self, executable):
        return self._version_from_tool(executable, line_prefix="cordon")

    def cmdline(self, executable, options, task, rlimits):
        """What the benchmark definition says wins over what the task and the limits imply."""
        implied = {
            "--property": task.property_file,
            "--data-model": get_data_model_from_task(task, {ILP32: "ILP32", LP64: "LP64"}),
            "--jobs": rlimits.cpu_cores,
            "--timeout": timeout(rlimits),
        }
        given = {option.partition("=")[0] for option in options}
        words = [f"{flag}={value}" for flag, value in implied.items() if value and flag not in given]
        return [executable, "check", *words, *options, "--", *task.input_files]

    def determine_result(self, run):
        """A verdict counts only if the exit code agrees with it."""
        verdicts = [match for line in run.output if (match := VERDICT.fullmatch(line.strip()))]
        if not verdicts:
            cause = ERRORS.get(run.exit_code.value)
            return f"{result.RESULT_ERROR} ({cause})" if cause else result.RESULT_ERROR
        verdict, kind = verdicts[-1].groups(default="true")
        if run.exit_code.value != EXIT_CODES[kind]:
            return result.RESULT_ERROR
        if verdict == "unknown(timeout)":
            return result.RESULT_TIMEOUT
        return result.RESULT_UNKNOWN if kind == "unknown" else verdict


def timeout(rlimits):
    """Cordon's limit is wall-clock time, in which it may keep every core busy."""
    cores = rlimits.cpu_cores or len(os.sched_getaffinity(0))
    limits = [rlimits.walltime, rlimits.cputime and rlimits.cputime / cores]
    seconds = min((limit for limit in limits if limit), default=None)
    return seconds and f"{seconds * SHARE_OF_LIMIT:.1f}"
