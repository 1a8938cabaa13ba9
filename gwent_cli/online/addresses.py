"""The listening socket, and the addresses that lead to it. Only the system is asked, never a network."""

import errno
import socket
from collections.abc import Sequence
from ipaddress import ip_address
from typing import Final

import ifaddr

from gwent_cli.errors import GwentError
from gwent_cli.files import describe

EVERY_ADDRESS: Final = "0.0.0.0"
USUAL_PORT: Final = 4936  # GWEN on a telephone's keys
ANY_PORT: Final = 0
# Containers and virtual machines have networks that no friend is on.
INTERNAL_ADAPTERS: Final = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "lxc",
    "hyper-v",
    "vmware",
    "virtualbox",
)


def listen(address: str, ports: Sequence[int]) -> socket.socket:
    """On the first of these ports that is free."""
    is_v6 = ip_address(address).version == 6
    port, *others = ports
    try:
        return socket.create_server(
            (address, port),
            backlog=socket.SOMAXCONN,
            family=socket.AF_INET6 if is_v6 else socket.AF_INET,
            dualstack_ipv6=is_v6 and ip_address(address).is_unspecified and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if others:
            return listen(address, others)
        if error.errno == errno.EADDRINUSE:
            raise GwentError(f"port {port} is in use. Choose another with --port.") from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise GwentError(
                f"{address} is not an address of this machine. Choose one with --listen."
            ) from None
        cause = describe(error).partition(" (while")[0]
        raise GwentError(f"cannot listen on {address}, port {port}: {cause}.") from None


def addresses_behind(address: str) -> list[str]:
    """What to connect to, if we listen on this address. The likeliest for a friend comes first."""
    if not (listening := ip_address(address)).is_unspecified:
        return [address]
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for one in adapter.ips:
            found = ip_address(one.ip if isinstance(one.ip, str) else one.ip[0])
            if found.version <= listening.version and not (found.is_link_local or found.is_loopback):
                ranks[str(found)] = adapter.nice_name.lower().startswith(INTERNAL_ADAPTERS), found.version
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1"]
