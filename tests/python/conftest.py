import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def script():
    """Runs code in an interpreter of its own, where a crash or a hang fails one test. Returns what it prints."""

    def run(code, **environment):
        command = [sys.executable, "-X", "dev", "-c", "import queensat\n" + textwrap.dedent(code)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, env={**os.environ, **environment})
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run
