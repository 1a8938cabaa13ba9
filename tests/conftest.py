import os
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from gwent_cli.online import addresses
from gwent_cli.workers.batches import BLAS_THREADS

os.environ.update(dict.fromkeys(BLAS_THREADS, "1"))  # as the command does
addresses.EVERY_ADDRESS = "127.0.0.1"  # no test listens beyond loopback, whatever it presses in the menu

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GWENT_HOME", str(folder))
    return folder


@pytest.fixture
def quick_coach(monkeypatch):
    """Hints and reviews come from the network alone, without the search."""
    from gwent_cli.ai.master.agent import Master

    monkeypatch.setattr("gwent_cli.coach.hints.Master", partial(Master, effort=0))
