"""What the listening socket refuses, and what cannot stall a match. All of it on loopback."""

import asyncio
import signal
import socket
import stat
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import asyncssh
import pytest

from gwent_cli import GwentError
from gwent_cli.career.hosting.stored import hosting_folder
from gwent_cli.online import addresses, limits
from gwent_cli.online.host_key import host_key
from gwent_cli.online.hosting import Request, hosting
from gwent_cli.online.terminal import GuestTerminal
from tests.command import gwent
from tests.online.ssh import away, eventually, guest, run_ssh, ssh
from tests.room import LOOPBACK, play, sit_down
from tests.terminal import PATIENCE


@pytest.fixture
def hosted():
    with away() as table:
        yield table


def connect(invitation):
    return socket.create_connection((LOOPBACK, invitation.port), PATIENCE)


def is_closed_by_host(caller):
    """Otherwise it times out."""
    try:
        while caller.recv(4096):
            pass
    except ConnectionResetError:
        pass
    return True


def test_a_wrong_invitation_is_told_so_and_asked_for_no_password(hosted):
    right = hosted.invitations[0]
    for user in ("root", right.user[:-1], right.user + "0", right.user.upper(), "é" * 20):
        refused = run_ssh(right._replace(user=user))
        assert refused.returncode == 255
        assert b"not for this table" in refused.stderr
    assert hosted.room.view(0).presence == ("awaited", "awaited")


def test_invitations_are_long_and_never_the_same():
    with away() as first, away() as second:
        users = {invitation.user for invitation in first.invitations + second.invitations}
    assert len(users) == 4
    assert all(len(bytes.fromhex(user)) >= 8 for user in users)


def test_there_is_no_shell_sftp_or_forwarding(hosted, tmp_path):
    invitation = hosted.invitations[0]
    for command in (f"touch {tmp_path}/made", "record; id", "record ../host_key", "scp -t .", "record ²"):
        refused = run_ssh(invitation, command)
        assert (refused.returncode, refused.stdout) == (1, b"")
        assert b"no shell" in refused.stderr
    assert not (tmp_path / "made").exists()
    assert b"subsystem request failed" in run_ssh(invitation, "sftp", flags=["-s"]).stderr
    own_port = f"{LOOPBACK}:{invitation.port}"
    assert b"forwarding failed" in run_ssh(invitation, flags=["-W", own_port]).stderr
    remote = ["-N", "-oExitOnForwardFailure=yes", "-R", f"{LOOPBACK}:0:{own_port}"]
    assert b"forwarding failed" in run_ssh(invitation, flags=remote).stderr


def test_a_guests_deck_is_never_a_name_or_a_path(hosted, home):
    gwent("deck", "import", "skellige", "--save", "secret")
    typing = f"Ann\nsecret\n{home}/decks/secret.txt\n".encode()
    told = run_ssh(hosted.invitations[0], typing=typing).stdout
    assert told.count(b"not one of the choices") == 2
    assert b"secret" not in told


def test_records_are_sent_by_number_and_never_of_the_match_being_played(hosted):
    invitation, visits = hosted.invitations[0], sit_down(hosted.room)
    play(visits)
    first = "".join(visits[0].view().match.record.lines).encode()
    sit_down(hosted.room)
    assert hosted.room.view(0).is_playing
    assert run_ssh(invitation, "record").stdout == run_ssh(invitation, "record 1").stdout == first
    for number in "02":
        refused = run_ssh(invitation, "record", number)
        assert (refused.returncode, refused.stdout) == (1, b"")
    assert hosted.room.view(0).is_full, "fetching takes nobody's seat"


def test_stray_bytes_stay_text_and_end_nothing(hosted):
    junk = b"\x1b]0;title\x07\xc2\x9b\x00\x1b[<35;99999;99999M\xff\xfe\xe2\x82!"
    with guest(hosted.invitations[0]) as ann:
        ann.until("Your name").send(junk).until("\ufffd!").send("\x15A\u202e\x07nn\r").until("[Ann]")
        ann.resize(2000, 1).until("too small")
        ann.resize(80, 24).until("[Ann]")
    assert b"\x1b]" not in ann.raw


def test_a_huge_window_is_drawn_at_the_limit(hosted):
    with guest(hosted.invitations[0]) as ann:
        ann.until("Your name")
        ann.child.setwinsize(30_000, 30_000)
        ann.until(lambda: f"\x1b[{limits.LINES};1H".encode() in ann.raw)
    assert f"\x1b[{limits.LINES + 1};1H".encode() not in ann.raw


def test_a_guest_who_stops_reading_holds_up_nobody_and_catches_up(hosted, monkeypatch):
    monkeypatch.setattr(limits, "KEYS_A_SECOND", 1_000_000)
    ann, _ = sit_down(hosted.room)
    is_congested, usual = [], GuestTerminal.set_congested
    monkeypatch.setattr(
        GuestTerminal, "set_congested", lambda *given: (usual(*given), is_congested.append(given[1]))
    )
    with subprocess.Popen(ssh(hosted.invitations[1]), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bob:
        try:
            bob.stdin.write(b"rules\n" * 3_000)
            bob.stdin.flush()
            assert bob.stdout.read(1)
            eventually(lambda: any(is_congested))
            play([ann], moves=1)
            ann.concede()
            assert run_ssh(hosted.invitations[0], "record").returncode == 0
            assert ann.view().is_full
            assert any(b"Ann conceded" in line for line in bob.stdout)
        finally:
            bob.kill()


def test_a_client_that_takes_everything_and_reads_nothing_is_dropped(hosted, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 100_000)
    monkeypatch.setattr(limits, "KEYS_A_SECOND", 1_000_000)
    monkeypatch.setattr("gwent_cli.online.server.WATCH_SECONDS", 0.05)
    sit_down(hosted.room)
    invitation = hosted.invitations[1]

    async def gorge():
        alone = {
            "known_hosts": None,
            "client_keys": None,
            "agent_path": None,
            "config": None,
            "gss_host": None,
        }
        async with asyncssh.connect(LOOPBACK, invitation.port, username=invitation.user, **alone) as client:
            process = await client.create_process(window=2**31)
            client._transport.pause_reading()
            process.stdin.write("rules\n" * 5_000)
            async with asyncio.timeout(PATIENCE):
                while hosted.room.view(0).presence[1] != "dropped":
                    await asyncio.sleep(0.01)
            client.abort()

    asyncio.run(gorge())
    assert hosted.room.view(0).is_playing


def test_idle_callers_give_way_to_a_guest(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_CONNECTIONS", 3)
    with away() as hosted, ExitStack() as stack:
        idle = [stack.enter_context(connect(hosted.invitations[0])) for _ in range(6)]
        assert b"Welcome" in run_ssh(hosted.invitations[0]).stdout
        assert all(is_closed_by_host(caller) for caller in idle[:4])


def test_a_caller_who_is_slow_or_speaks_no_ssh_is_put_out(monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.1)
    with away() as hosted, connect(hosted.invitations[0]) as slow, connect(hosted.invitations[0]) as lost:
        lost.sendall(b"GET / HTTP/1.1\r\n\r\n\xff\xff")
        assert is_closed_by_host(slow)
        assert is_closed_by_host(lost)


def test_one_invitation_has_few_connections_and_the_seated_one_stays(hosted, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_A_SEAT", 2)
    with guest(hosted.invitations[0]) as ann:
        ann.until("Your name")
        command = ssh(hosted.invitations[0], "-N", "-oPermitLocalCommand=yes", "-oLocalCommand=echo in")
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as idle:
            assert idle.stdout.readline() == b"in\n"
            assert run_ssh(hosted.invitations[0], "record").returncode == 1
            assert idle.wait(PATIENCE) == 255
        ann.send("Ann\r").until("[Ann]")


def test_a_guest_whose_ssh_falls_silent_counts_as_dropped(monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 1.5)
    with away() as hosted, guest(hosted.invitations[0]) as ann:
        ann.until("Your name").child.kill(signal.SIGSTOP)
        eventually(lambda: hosted.room.view(1).presence[0] == "dropped")


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_bug_at_one_screen_ends_that_visit_alone(hosted, monkeypatch):
    monkeypatch.setattr("gwent_cli.online.guest.take_seat", lambda *_: 1 / 0)
    sit_down(hosted.room)
    with guest(hosted.invitations[1]) as bob:
        assert bob.finish() == 1
        assert bob.is_restored
    assert b"has met a bug" in bob.raw
    assert b"Traceback" not in bob.raw
    assert hosted.room.view(0).is_playing


def test_it_listens_only_while_hosting_and_looks_nothing_up(monkeypatch):
    looked_up, usual = [], socket.getaddrinfo

    def getaddrinfo(*arguments, flags=0, **options):
        if not flags & socket.AI_NUMERICHOST:
            looked_up.append(arguments)
        return usual(*arguments, flags=flags | socket.AI_NUMERICHOST, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    for name in ("getfqdn", "gethostbyname", "gethostbyaddr", "getnameinfo"):
        monkeypatch.setattr(socket, name, lambda *arguments: looked_up.append(arguments))
    with away() as hosted:
        assert b"Welcome" in run_ssh(hosted.invitations[0]).stdout
    assert looked_up == []
    assert b"Connection refused" in run_ssh(hosted.invitations[0]).stderr


def test_the_key_is_made_once_is_private_and_is_the_one_that_ssh_sees(hosted, tmp_path):
    invitation, known = hosted.invitations[0], tmp_path / "known_hosts"
    command = ssh(invitation)
    command[1:1] = [f"-oUserKnownHostsFile={known}"]
    subprocess.run([*command, "record"], capture_output=True)
    seen = subprocess.check_output(["ssh-keygen", "-lf", known], text=True)
    assert invitation.fingerprint == host_key().get_fingerprint() == seen.split()[1]
    for path in (hosting_folder(), hosting_folder() / "host_key", hosted.room.path):
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077


def test_a_damaged_key_is_named_and_left_alone():
    host_key()
    (path := hosting_folder() / "host_key").write_bytes(b"\xff not a key")
    with pytest.raises(GwentError, match="host_key: is not a host key"):
        host_key()
    assert path.read_bytes() == b"\xff not a key"


def test_a_resumed_table_keeps_its_port_or_says_that_it_is_taken(hosted):
    with away() as first:
        port = first.invitations[0].port
    with hosting(Request(resumes=True)) as again:
        assert again.invitations == first.invitations
    with socket.create_server((LOOPBACK, port)):
        with pytest.raises(GwentError, match=f"port {port} is in use"), hosting(Request(resumes=True)):
            pass
        with hosting(Request(resumes=True, port=0)) as moved:
            assert moved.invitations[0].port != port
            assert moved.invitations[0].user == first.invitations[0].user


def test_the_address_that_a_friend_can_use_comes_first(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 3), ("2001:db8::7", 0, 0), "192.0.2.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.addresses_behind("0.0.0.0") == ["192.0.2.7", "172.17.0.1"]
    assert addresses.addresses_behind("::") == ["192.0.2.7", "2001:db8::7", "172.17.0.1"]
    del adapters[1:]
    assert addresses.addresses_behind("0.0.0.0") == [LOOPBACK]


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--listen", "example.org"], "must be an IP address"), (["--port", "70000"], "from 0 to 65,535")],
)
def test_a_wrong_call_opens_nothing(flags, words, home):
    result = gwent("host", *flags)
    assert result.exit_code == 2
    assert words in result.stderr
    assert not home.exists()


@pytest.mark.parametrize(
    ("flags", "words"), [(["--resume"], "no table to resume"), (["--deck", "prologue"], "not legal")]
)
def test_bad_input_opens_nothing(flags, words, home):
    with pytest.raises(GwentError, match=words):
        gwent("host", "--listen", LOOPBACK, *flags)
    assert not home.exists()
