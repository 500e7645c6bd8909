"""The lines that `doctor` prints, and the exit code that they add up to."""

from cli.errors import DONE, FAILED, one_line


class Findings:
    def __init__(self) -> None:
        self.code = DONE

    def ok(self, name: str, message: object) -> None:
        self._print("ok", name, message)

    def warning(self, name: str, message: object) -> None:
        """Worth knowing, but the bot works, so the exit code stays."""
        self._print("warning", name, message)

    def failed(self, name: str, message: object, code: int = FAILED) -> None:
        self.code = max(self.code, code)
        self._print("FAILED", name, message)

    def _print(self, verdict: str, name: str, message: object) -> None:
        print(f"{verdict:7} {name}: {one_line(message)}")
