import os

import pytest
from hypothesis import HealthCheck, settings

from gwent_cli.workers.batches import BLAS_THREADS

os.environ.update(dict.fromkeys(BLAS_THREADS, "1"))  # as the command does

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
