"""The files of a pretrained network: from the user's folder, the Hugging Face cache, or the hub."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bestiary.console import say
from bestiary.errors import BestiaryError

FOLDER_VARIABLE = "BESTIARY_ENCODERS"
HUB_TIMEOUT = 20  # seconds to wait for the hub's first answer


class Snapshot(NamedTuple):
    repository: str
    commit: str
    """The revision that the bundled weights were trained with."""
    files: tuple[str, ...] = ("config.json", "model.safetensors")

    @property
    def name(self) -> str:
        return self.repository.rpartition("/")[2]

    def missing_from(self, folder: Path) -> list[str]:
        return [file for file in self.files if not (folder / file).is_file()]


def locate(snapshot: Snapshot) -> Path:
    """A folder with all the files. Given only some, transformers makes up the rest, and every text reads alike."""
    if root := os.environ.get(FOLDER_VARIABLE):
        folder = Path(root, snapshot.name).absolute()
    else:
        folder = _cached(snapshot) or _download(snapshot)
    if missing := snapshot.missing_from(folder):
        raise _unavailable(snapshot, f"could not be read from {folder}, which lacks {', '.join(missing)}")
    return folder


def _cached(snapshot: Snapshot) -> Path | None:
    from huggingface_hub import snapshot_download

    for revision in (snapshot.commit, "main"):
        with suppress(FileNotFoundError):
            folder = snapshot_download(
                snapshot.repository, revision=revision, allow_patterns=list(snapshot.files), local_files_only=True
            )
            if not snapshot.missing_from(Path(folder)):
                return Path(folder)
    return None


def _download(snapshot: Snapshot) -> Path:
    from huggingface_hub import hf_hub_download
    from tqdm.auto import tqdm

    say(f"Downloading {snapshot.repository} (about 100 MB). This happens once.")
    try:
        revision = _served_revision(snapshot)
        # File by file, as `snapshot_download` waits for ever on a listing. The hub's own bars are switched off along
        # with those of transformers.
        paths = [
            hf_hub_download(snapshot.repository, file, revision=revision, etag_timeout=HUB_TIMEOUT, tqdm_class=tqdm)
            for file in snapshot.files
        ]
    except Exception as error:  # The hub, its HTTP client and the disk each have errors of their own.
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0].rstrip(".")
        raise _unavailable(snapshot, f"could not be downloaded ({cause})") from error
    return Path(paths[0]).parent


def _served_revision(snapshot: Snapshot) -> str:
    """Some mirrors hold only the main branch. Asking also finds a silent hub at the first try."""
    from huggingface_hub import model_info
    from huggingface_hub.errors import HfHubHTTPError

    try:
        model_info(snapshot.repository, revision=snapshot.commit, timeout=HUB_TIMEOUT)
    except HfHubHTTPError as error:
        if error.response.status_code not in (403, 404):
            raise
        return "main"
    return snapshot.commit


def _unavailable(snapshot: Snapshot, problem: str) -> BestiaryError:
    return BestiaryError(
        f"The encoder {snapshot.repository} {problem}. Connect to huggingface.co once, "
        f"or put its files in FOLDER/{snapshot.name} and set {FOLDER_VARIABLE}=FOLDER."
    )
