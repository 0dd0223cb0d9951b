"""A studio in a thread of this process, with a history of its own."""

import json
import socket
from http.client import HTTPConnection
from threading import Thread

import pytest
import uvicorn

from bestiary.studio.server import application
from bestiary.studio.workshop import Workshop


class Studio:
    def __init__(self, model, folder):
        self.model = model
        self.folder = folder
        self.port = 0
        self.start()

    def start(self):
        self.workshop = Workshop(self.model, None, self.folder)
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.server = uvicorn.Server(uvicorn.Config(application(self.workshop), log_level="warning"))
        self.thread = Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def ask(self, path, body=None, **headers):
        """The status, and the content or its JSON."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, json.loads(content) if "json" in response.getheader("content-type") else content

    def make(self, **order):
        status, animal = self.ask("/api/animals", order)
        assert status == 200, animal
        return animal["key"]


@pytest.fixture(scope="module")
def studio(bundled, tmp_path_factory):
    studio = Studio(bundled, tmp_path_factory.mktemp("history"))
    yield studio
    studio.stop()
