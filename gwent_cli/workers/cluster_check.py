"""Whether a Dask cluster runs what we run. Another version might give other results."""

import sys
from typing import Any, Final

from gwent_cli.errors import GwentError

PYTHON: Final = f"{sys.version_info.major}.{sys.version_info.minor}"


def check_scheduler(client: Any) -> None:
    if (python := _python_of(client.get_versions()["scheduler"])) != PYTHON:
        raise GwentError(f"the scheduler needs Python {PYTHON}, and has {python}.")


def worker_faults(client: Any, workers: list[str]) -> dict[str, str]:
    """What is wrong with each worker, if anything. One that does not answer is left out."""

    def installed() -> tuple[str, str]:  # nested, so that it travels by value to a worker without gwent
        import hashlib
        from importlib import metadata, util
        from pathlib import Path

        version = next((found.version for found in metadata.distributions(name="gwent-cli")), "none")
        package = util.find_spec("gwent_cli")
        files = Path(package.origin).parent.rglob("*.py") if package and package.origin else ()
        code = sorted(file.read_bytes().replace(b"\r\n", b"\n") for file in files)
        return version, hashlib.sha256(b"".join(code)).hexdigest()

    # Python comes first, since a function from another version crashes the worker that runs it.
    described = client.get_versions()["workers"]
    pythons = {
        worker: _python_of(described[worker]) for worker in workers if "host" in described.get(worker, ())
    }
    faults = {
        worker: f"the worker {worker} needs Python {PYTHON}, and has {python}."
        for worker, python in pythons.items()
        if python != PYTHON
    }
    if alike := [worker for worker in pythons if worker not in faults]:
        ours = installed()
        for worker, theirs in client.run(installed, workers=alike, on_error="ignore").items():
            faults[worker] = _install_fault(worker, ours, theirs)
    return faults


def _python_of(versions: dict[str, Any]) -> str:
    return ".".join(versions["host"]["python"].split(".")[:2])


def _install_fault(worker: str, ours: tuple[str, str], theirs: tuple[str, str]) -> str:
    if theirs[0] != ours[0]:
        return f"the worker {worker} needs gwent-cli {ours[0]}, and has {theirs[0]}."
    if theirs[1] != ours[1]:
        return f"the worker {worker} has another build of gwent-cli {ours[0]}: install the same one as here."
    return ""
