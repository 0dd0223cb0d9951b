"""Conditions of other systems, simulated."""

import io
import mimetypes
import os
import sys
from unittest.mock import Mock

import numba.core.caching
import pytest
from starlette.responses import FileResponse

from bestiary.cli.main import main
from bestiary.jit import njit
from bestiary.studio.server import application, open_browser


def test_scripts_are_served_as_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    application(Mock())
    assert FileResponse("studio.js").media_type == "text/javascript"


def test_output_in_a_windows_code_page_takes_any_path(monkeypatch, tmp_path):
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", redirected)
    monkeypatch.setattr(sys, "argv", ["bestiary", "generate", "-n", "1", "-o", str(tmp_path / "łoś")])
    with pytest.raises(SystemExit) as stop:
        main()
    assert not stop.value.code and len(list((tmp_path / "łoś").glob("*.glb"))) == 1
    assert rb"\u0142o\u015b" in redirected.buffer.getvalue()


def test_kernels_run_where_no_cache_can_be_written(monkeypatch):
    def double(number):
        return 2 * number

    monkeypatch.setattr(numba.core.caching._CacheLocator, "ensure_cache_path", Mock(side_effect=PermissionError))
    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(double)
    assert njit(cache=True)(double)(21) == 42


@pytest.mark.skipif(os.name != "posix", reason="the stand-in browser is a shell script")
def test_a_browser_that_stays_open_neither_blocks_nor_gets_the_terminal(monkeypatch, tmp_path):
    pipe, browser = tmp_path / "pipe", tmp_path / "lynx"
    os.mkfifo(pipe)
    # It cannot end until the pipe is read.
    browser.write_text(f'#!/bin/sh\necho "$1 ${{TERM:-no terminal}}" > "{pipe}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("TERM", "xterm")
    with open_browser("page.html"):
        assert pipe.read_text() == "page.html no terminal\n"
