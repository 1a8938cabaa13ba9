from pathlib import Path

import pytest

from gwent_cli import GwentError, files
from gwent_cli.files import read_text

WESTERN = ["Síle’s", "Björn", "L’été — «x»", "½ × ¾", "plain"]
OTHERS = ["Колода", "Żmij Płomienny", "昆特牌", "🔥", "Ελλάδα"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_short_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    for name in WESTERN + OTHERS if encoding in UNICODE else WESTERN:
        text = f"name: {name}\nleader: King Bran\n"
        (tmp_path / "deck.txt").write_text(text, encoding=encoding, newline="\r\n")
        assert read_text(tmp_path / "deck.txt", limit=1000) == text


@pytest.mark.parametrize(
    ("comment", "encoding"), [("šťastný", "cp1250"), ("Ѓуро", "cp1251"), ("昆特牌亁", "gbk")]
)
@pytest.mark.parametrize("padding", ["", " "])
def test_a_comment_in_another_code_page_leaves_the_rest_readable(tmp_path, comment, encoding, padding):
    (tmp_path / "deck.txt").write_text(f"leader: King Bran\n2 Ves\n#{padding}{comment}\n", encoding=encoding)
    assert read_text(tmp_path / "deck.txt", limit=1000).startswith("leader: King Bran\n2 Ves\n#")


def test_colour_codes_copied_from_a_terminal_do_not_change_the_encoding(tmp_path):
    text = "name: Starter\n\x1b[32mleader: Foltest: King of Temeria\x1b[0m\n\n2 Ballista\n1 Ves\n1 Decoy \n"
    for padding in ("", " "):
        (tmp_path / "deck.txt").write_bytes((text + padding).encode())
        assert read_text(tmp_path / "deck.txt", limit=1000) == text + padding


def test_bytes_that_are_no_text_are_refused(tmp_path):
    (tmp_path / "deck.txt").write_bytes(b"\x81\x8d\x00\xd8\x00\x01\x02")
    with pytest.raises(GwentError, match=r"deck\.txt: is not text"):
        read_text(tmp_path / "deck.txt", limit=1000)


def test_a_file_that_another_process_holds_for_a_moment_is_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError, PermissionError], Path.replace

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(files, "REPLACE_PAUSES", (0, 0, 0))
    files.write_atomically(tmp_path / "a.txt", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new"]


@pytest.mark.parametrize("typed", ["~nobody-at-all/deck.txt", "~\0/deck.txt"])
def test_a_home_that_is_nobodys_stays_as_typed(typed):
    assert files.expanded(typed) == typed
