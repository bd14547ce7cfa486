"""The addresses at which other devices at home can reach this machine. Finding them sends no packet."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from pathlib import Path

import ifaddr

from mazehall.server.replies import Network

#: Adapters as Linux and macOS name them, and as Windows describes them.
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp)|vpn|wireguard|tailscale|zerotier|nordlynx|tunnel", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(vbox|virbr|vmnet|veth|docker|br-|bridge|lx[cd]br)|virtual|vmware", re.IGNORECASE)
_USUAL = IPv4Network("192.168.0.0/16")
_DEFAULT_ROUTE = re.compile(
    r"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+\.\d+\.\d+\.\d+)\s(.*)", re.MULTILINE
)


def home_networks(port: int) -> list[Network]:
    """As they are at this moment, the likeliest first."""
    return ranked(ifaddr.get_adapters(), default_gateways(), port)


def ranked(adapters: Iterable[ifaddr.Adapter], gateways: Sequence[IPv4Address], port: int) -> list[Network]:
    def doubts(found: tuple[str, IPv4Interface]) -> tuple[int, ...]:
        name, address = found
        route = next((at for at, gateway in enumerate(gateways) if gateway in address.network), len(gateways))
        # A VPN often holds the default route, but the phones in the room are not on it.
        return bool(_VPN.search(name)), route, bool(_VIRTUAL.search(name)), address.ip not in _USUAL

    addresses = [
        (adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    return [
        Network(name, f"http://{address.ip}:{port}")
        for name, address in sorted(addresses, key=doubts)
        if not (address.ip.is_loopback or address.ip.is_link_local)
    ]


def default_gateways() -> list[IPv4Address]:
    """The routers of the default routes, the preferred one first. Empty if they cannot be read."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return gateways_in_proc(Path("/proc/net/route").read_text(errors="replace"))
        table = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5).stdout
        return gateways_in_netstat(table.decode(errors="replace"))
    return []


def gateways_in_proc(table: str) -> list[IPv4Address]:
    rows = [line.split() for line in table.splitlines()[1:]]
    defaults = sorted(
        (int(metric), int(gateway, 16))
        for _, destination, gateway, _, _, _, metric, mask, *_ in rows
        if destination == mask == "00000000"
    )
    return [IPv4Address(gateway.to_bytes(4, sys.byteorder)) for _, gateway in defaults if gateway]


def gateways_in_netstat(table: str) -> list[IPv4Address]:
    """macOS lists its routes in order of preference. Windows ends each with a metric."""

    def metric(route: tuple[str, str]) -> int:
        *_, last = ["", *route[1].split()]
        return int(last) if last.isdecimal() else sys.maxsize

    return [IPv4Address(gateway) for gateway, _ in sorted(_DEFAULT_ROUTE.findall(table), key=metric)]
