import subprocess
import sys

HEAVY = {"langchain_core", "numpy", "faiss", "torch", "openvino", "huggingface_hub", "transformers"}

# The loader never returns and never reports progress, like one inside a native library.
QUIT_MID_LOAD = """
import asyncio, threading
from annotation.store import Store
from game.ui.app import InquestApp
from game.ui.launch import Launch
from game.ui.supply import ModelSource

loading = threading.Event()

def load(*_):
    loading.set()
    threading.Event().wait()

async def quit(pilot):
    await asyncio.to_thread(loading.wait)
    await pilot.press("ctrl+c")

InquestApp(Store(), Launch(), ModelSource(load, lambda *_: [])).run(headless=True, auto_pilot=quit)
"""


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120, check=True)


def test_the_first_screen_needs_nothing_heavy():
    imported = python("import sys, game.main, game.cli, game.ui.app; print(*sys.modules)").stdout.split()
    assert "textual" in imported
    assert HEAVY.isdisjoint(imported)


def test_quitting_does_not_wait_for_a_stuck_load():
    assert python(QUIT_MID_LOAD).stderr == ""
