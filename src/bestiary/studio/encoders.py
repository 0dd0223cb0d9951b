"""Fetch the pretrained networks in the background, so that a slow hub holds up only what needs them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from bestiary.console import collecting_notes
from bestiary.errors import BestiaryError, require_known
from bestiary.networks.pretrained import DINOV2, MINILM, RESNET, transformers
from bestiary.networks.snapshots import Snapshot, locate
from bestiary.photo.networks import DETR, SAM

SNAPSHOTS = {"text": (MINILM,), "picture": (DINOV2, RESNET, DETR, SAM)}
GRACE = 0.2  # seconds that a question waits for the fetch to end


class Encoders:
    def __init__(self) -> None:
        self._fetches: dict[str, _Fetch] = {}

    def progress(self, use: str) -> dict[str, Any]:
        """Asking starts the fetch. After a failure, which is raised once, asking starts it again."""
        require_known("encoder", use, SNAPSHOTS)
        fetch = self._fetches.get(use)
        if fetch is None:
            fetch = self._fetches[use] = _Fetch(SNAPSHOTS[use])
        fetch.thread.join(GRACE)
        if fetch.thread.is_alive():
            return {"ready": False, "message": fetch.message or f"Loading the {use} encoder…"}
        if fetch.error:
            self._fetches.pop(use, None)
            raise fetch.error
        return {"ready": True}


class _Fetch:
    def __init__(self, snapshots: Sequence[Snapshot]) -> None:
        self.error: BestiaryError | None = None
        self._current = snapshots[0]
        self._notes: list[str] = []
        # A daemon, so that Ctrl+C does not wait for it.
        self.thread = Thread(target=self._run, args=[snapshots], daemon=True)
        self.thread.start()

    @property
    def message(self) -> str:
        """Empty unless something is being downloaded."""
        return f"{self._notes[-1]} {_bytes_cached(self._current) / 1e6:.0f} MB so far." if self._notes else ""

    def _run(self, snapshots: Sequence[Snapshot]) -> None:
        try:
            transformers()
            for self._current in snapshots:
                with collecting_notes() as self._notes:
                    locate(self._current)
        except BestiaryError as error:
            self.error = error


def _bytes_cached(snapshot: Snapshot) -> int:
    from huggingface_hub.constants import HF_HUB_CACHE

    total = 0
    for path in Path(HF_HUB_CACHE, f"models--{snapshot.repository.replace('/', '--')}", "blobs").glob("*"):
        # A file is renamed as it is finished.
        with suppress(FileNotFoundError):
            total += path.stat().st_size
    return total
