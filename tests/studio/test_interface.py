"""The studio through HTTP."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

import bestiary


@pytest.fixture
def ask(studio):
    return studio.ask


@pytest.fixture
def run_script(cli, tmp_path, monkeypatch):
    """A real shell reads the script. Each command that it comes to is then run in this process, which is quicker."""
    monkeypatch.chdir(tmp_path)

    def run(script):
        for line in script.splitlines():
            echoing = f'bestiary() {{ printf "%s\\0" "$@"; }}; {line}'
            if printed := subprocess.check_output(["bash", "-ec", echoing], text=True):
                done = cli(*printed.split("\0")[:-1])
                assert not done.returncode, done.stderr

    return run


def test_requests_at_once_each_get_their_own_animal(studio, bundled):
    def fetch(seed):
        return studio.ask(f"/api/animals/{studio.make(seed=seed)}/file")[1]

    with ThreadPoolExecutor(8) as pool:
        files = list(pool.map(fetch, range(8)))
    assert files == [bestiary.as_bytes(bundled.generate(seed=seed)[0], "glb") for seed in range(8)]


def test_copied_commands_make_the_same_files_in_one_folder_and_names_stay_text(studio, run_script, horse, tmp_path):
    name = "-n $(touch sprung) '.ply"
    horse.export(tmp_path / name)
    upload = studio.ask(f"/api/uploads/shape?name={quote(name)}", (tmp_path / name).read_bytes())[1]["key"]
    first = studio.make(kind="complete", shape=upload, keep=[-9, -9, 0, 9, 9, 9], number=2)
    second = studio.make(
        species={"fox": 0.3, "pig": 0.7}, action="walk", coat="black/white socks", weights={"action": 2}
    )
    relative = studio.make(kind="vary", parents=[second], seed=4, number=1)
    between = studio.make(kind="interpolate", parents=[first, relative], share=0.3)
    downloads = [
        (between, "format=ply&faces=900&millimetres=80", "animals/*.ply"),
        (relative, "format=stl&base=1&faces=900", "animals-2/*.stl"),
        (second, "rig=1", "animals-3/*.glb"),
    ]
    for key, query, pattern in downloads:
        run_script(studio.ask(f"/api/animals/{key}/command?{query}")[1]["command"])
        (made,) = tmp_path.glob(pattern)
        assert made.read_bytes() == studio.ask(f"/api/animals/{key}/file?{query}")[1], query
    assert not (tmp_path / "sprung").exists()


def test_the_command_serves_the_page_and_keeps_its_animals_in_the_data_folder(tmp_path):
    words = [sys.executable, "-m", "bestiary", "studio", "--port", "0", "--no-browser"]
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=os.environ | home) as server:
        lines = server.stdout.readline() + server.stdout.readline()
        server.terminate()
    assert re.search(r"http://127\.0\.0\.1:\d+/", lines) and str(tmp_path) in lines
    assert len(list(tmp_path.rglob("bestiary/studio-animals"))) == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(ask, headers):
    assert ask("/api/animals", {}, **headers)[0] == ask("/api/model", **headers)[0] == 403


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/..%2fserver.py", "/api/animals/..%2f..%2fx/stored.json"]
)
def test_no_other_file_is_served(ask, path):
    assert ask(path)[0] == 404


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/animals", b"[", "JSON object"),
        ("/api/animals", {"seed": "1"}, "seed is of the wrong type"),
        ("/api/animals", {"species": {"horse": "1"}}, "species is of the wrong type"),
        ("/api/animals", {"number": 10**9}, "number must be"),
        ("/api/animals", {"seed": 10**300}, "seed must be"),
        ("/api/animals", {"species": {"horse": 10**400}}, "weight of horse must be"),
        ("/api/animals", {"text": "x" * 70_000}, "over the limit"),
        ("/api/animals", {"kind": "complete", "shape": "/tmp/other.obj"}, "no longer has that file"),
        ("/api/animals", {"kind": "vary"}, "takes one animal"),
        ("/api/animals/0123456789ab", None, "has no animal 0123456789ab"),
        ("/api/animals/0123456789ab/file?format=stl&rig=1", None, "is a GLB file"),
        ("/api/animals/0123456789ab/file?faces=many", None, "whole number"),
        ("/api/uploads/shape?name=a.exe", b"MZ", "a.exe: not a mesh"),
        ("/api/uploads/shape?name=a.gltf", b'{"buffers": [{"uri": "../other.bin"}]}', "in other files"),
        ("/api/uploads/picture?name=a.png", b"nothing", "a.png: not a picture"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_requests_get_their_cause(ask, path, body, cause):
    status, answer = ask(path, body)
    assert status == 400 and cause in answer["error"]


def test_an_upload_over_the_limit_is_refused_before_it_is_read(ask):
    assert (
        "over the limit of 100 MB" in ask("/api/uploads/shape?name=a.obj", b"v", Content_Length=str(2**30))[1]["error"]
    )
