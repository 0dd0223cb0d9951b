"""Fetching the encoders, from a mock hub on loopback."""

import hashlib
import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants, hf_api

from bestiary import BestiaryError
from bestiary.networks import pretrained, snapshots
from bestiary.networks.snapshots import Snapshot, locate

PINNED = "a" * 40
LATEST = "b" * 40
FILES = ("config.json", "model.safetensors", "tokenizer.json")
SNAPSHOT = Snapshot("some/encoder", PINNED, FILES)


class Hub(BaseHTTPRequestHandler):
    """Each file holds its name and its commit."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.silent or "/tree/" in self.path:  # A listing, which has no timeout, must never be needed.
            self.server.stopping.wait()
            return
        path = self.path.partition("?")[0]
        commit = next((commit for name, commit in self.server.revisions.items() if f"/{name}" in path), "")
        name = path.rpartition("/")[2]
        if not commit or name in self.server.refused:
            self.answer(404, b"", commit)
        elif path.startswith("/api/"):
            self.answer(200, json.dumps({"id": SNAPSHOT.repository, "sha": commit}).encode(), commit)
        else:
            self.answer(200, f"{name} {commit}".encode(), commit)

    do_HEAD = do_GET

    def answer(self, status, content, commit):
        self.send_response(status)
        self.send_header("Content-Length", len(content))
        self.send_header("ETag", hashlib.sha1(content).hexdigest())
        self.send_header("X-Repo-Commit", commit)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.revisions = {PINNED: PINNED, LATEST: LATEST, "main": LATEST}
        server.asked, server.refused = [], []
        server.silent = False
        server.stopping = threading.Event()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(hf_api.api, "endpoint", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.delenv(snapshots.FOLDER_VARIABLE, raising=False)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.stopping.set()
        server.shutdown()


def contents(folder):
    return sorted(path.read_text() for path in folder.iterdir())


def test_the_pinned_files_are_downloaded_once_with_progress(hub, capsys):
    folder = locate(SNAPSHOT)
    assert contents(folder) == [f"{file} {PINNED}" for file in FILES]
    shown = capsys.readouterr().err
    assert "Downloading some/encoder" in shown and "100%" in shown
    hub.asked.clear()
    assert locate(SNAPSHOT) == folder and not hub.asked


def test_a_mirror_of_only_the_main_branch_serves_that(hub):
    del hub.revisions[PINNED]
    folder = locate(SNAPSHOT)
    assert contents(folder) == [f"{file} {LATEST}" for file in FILES]
    hub.asked.clear()
    assert locate(SNAPSHOT) == folder and not hub.asked


def test_an_interrupted_download_is_an_error_and_is_finished_next_time(hub):
    hub.refused = ["tokenizer.json"]
    for _ in range(2):
        with pytest.raises(BestiaryError, match="could not be downloaded"):
            locate(SNAPSHOT)
    hub.refused = []
    assert len(contents(locate(SNAPSHOT))) == len(FILES)


def test_a_cache_with_only_the_config_is_completed(hub, tmp_path):
    folder = tmp_path / "cache/models--some--encoder/snapshots" / PINNED
    folder.mkdir(parents=True)
    (folder / "config.json").write_text(f"config.json {PINNED}")
    assert contents(locate(SNAPSHOT)) == [f"{file} {PINNED}" for file in FILES]


def test_a_hub_that_never_answers_is_asked_once_and_times_out(hub, monkeypatch):
    hub.silent = True
    monkeypatch.setattr(snapshots, "HUB_TIMEOUT", 0.5)
    with pytest.raises(BestiaryError, match="timed out.*Connect to huggingface.co once"):
        locate(SNAPSHOT)
    assert len(hub.asked) <= 1


def test_a_users_folder_must_be_whole_and_sound(hub, monkeypatch, tmp_path):
    monkeypatch.setenv(snapshots.FOLDER_VARIABLE, str(tmp_path))
    (tmp_path / "encoder").mkdir()
    (tmp_path / "encoder/config.json").write_text("{")
    with pytest.raises(BestiaryError, match="lacks model.safetensors, tokenizer.json.*put its files in FOLDER/encoder"):
        locate(SNAPSHOT)
    for file in FILES[1:]:
        (tmp_path / "encoder" / file).touch()
    with pytest.raises(BestiaryError, match="encoder: .*damaged"):
        pretrained._load("AutoModel", SNAPSHOT)
    assert not hub.asked


def test_the_advice_installs_the_extra_by_path(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(BestiaryError, match=r'pip install "\.\[encoders\]"'):
        pretrained._load("AutoModel", SNAPSHOT)
