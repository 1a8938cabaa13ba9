"""The master's weights and a training checkpoint are numpy archives, which msgspec cannot check."""

import zipfile
from pathlib import Path

import numpy as np
import pytest

from gwent_cli import GwentError
from gwent_cli.training.learner import Learner

SAMPLE = Path(__file__).with_name("samples") / "checkpoint_1.npz"


def test_damage_within_a_compressed_array_is_refused(tmp_path):
    data = SAMPLE.read_bytes()
    start = data.index(b"layer_0.npy") + 31  # past the name and its extra field
    (tmp_path / "a.npz").write_bytes(data[:start] + b"\xff" * 8 + data[start + 8 :])
    with pytest.raises(GwentError, match="is damaged"):
        Learner.from_checkpoint(tmp_path / "a.npz")


def test_an_array_whose_header_is_cut_off_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive:
        archive.writestr("format.npy", b"\x93NUMPY\x01\x00\x02\x00{\n")
    with pytest.raises(GwentError, match="is damaged"):
        Learner.from_checkpoint(tmp_path / "a.npz")


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("layer_1", np.nan, "not a number"),
        ("layer_1", 1e308, "too large"),
        ("progress", np.nan, "not a training checkpoint"),
        ("progress", "a", "not a training checkpoint"),
        ("progress", -10, "not a training checkpoint"),
    ],
)
def test_an_array_of_impossible_values_is_refused(tmp_path, name, value, complaint):
    with np.load(SAMPLE) as arrays:
        np.savez(tmp_path / "a.npz", **{**arrays, name: np.full(arrays[name].shape, value)})
    with pytest.raises(GwentError, match=complaint):
        Learner.from_checkpoint(tmp_path / "a.npz")
