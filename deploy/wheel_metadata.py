"""Give the wheel its dependencies from requirements.txt, so that there is one list."""

from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        listed = Path(self.root, "requirements.txt").read_text(encoding="utf-8")
        lines = listed[listed.index("# The bot") :].splitlines()
        metadata["dependencies"] = [name for line in lines if (name := line.split("#")[0].strip())]
