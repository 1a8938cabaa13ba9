import pytest


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
