"""Khronos's validation layer, which checks every OpenXR call of a program."""

import json
from pathlib import Path

from lab.installation import Installation

_NAME = "XR_APILAYER_LUNARG_core_validation"


class Validation:
    def __init__(self, installation: Installation, folder: Path) -> None:
        self._library = installation.validation_layer()
        self._log = folder / "validation.txt"
        layer = {
            "name": _NAME,
            "library_path": str(self._library),
            "api_version": "1.1",
            "implementation_version": "1",
            "description": "Core validation",
        }
        manifest = {"file_format_version": "1.0.0", "api_layer": layer}
        (folder / "layers").mkdir()
        (folder / "layers/validation.json").write_text(json.dumps(manifest))
        self.environment = {
            "XR_API_LAYER_PATH": str(folder / "layers"),
            "XR_ENABLE_API_LAYERS": _NAME,
            "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
            "XR_CORE_VALIDATION_FILE_NAME": str(self._log),
        }

    def is_loaded_in(self, pid: int) -> bool:
        return str(self._library.resolve()) in Path(f"/proc/{pid}/maps").read_text()

    def complaints(self) -> list[str]:
        """The first line of each error and warning so far."""
        lines = self._log.read_text().splitlines() if self._log.exists() else []
        return [line for line in lines if "VALID_ERROR" in line or "VALID_WARNING" in line]
