"""Which address the invitations carry at home. Adapters and routing tables are made up."""

import asyncio
import sys
from ipaddress import IPv4Address
from types import SimpleNamespace

import ifaddr
import msgspec
import pytest
from starlette.requests import Request

from mazehall.cli.announcing import network_news
from mazehall.server import network, site
from mazehall.server.settings import Settings


def adapters(**addresses):
    found = [
        ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo"), ifaddr.IP(("::1", 0, 0), 128, "lo")])
    ]
    return found + [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]


@pytest.mark.parametrize(
    ("addresses", "gateways", "order"),
    [
        ({"vboxnet0": "192.168.56.1", "wlan0": "10.0.0.5"}, ["10.0.0.1"], "wlan0 vboxnet0"),
        ({"eth1": "192.168.7.1", "wlan0": "172.20.10.2"}, ["172.20.10.1"], "wlan0 eth1"),
        ({"wlan0": "192.168.1.5", "eth0": "10.0.0.5"}, ["10.0.0.1", "192.168.1.1"], "eth0 wlan0"),
        ({"tun0": "192.168.99.6", "wlan0": "10.0.0.5"}, ["192.168.99.1", "10.0.0.1"], "wlan0 tun0"),
        ({"eth1": "192.168.7.1", "br-lan": "10.0.0.5"}, ["10.0.0.1"], "br-lan eth1"),
        ({"virbr0": "192.168.122.1", "eth0": "10.0.0.5", "eth1": "169.254.3.4"}, [], "eth0 virbr0"),
        ({"VirtualBox": "192.168.56.1", "Intel": "10.0.0.5"}, [], "Intel VirtualBox"),
        ({}, [], ""),
    ],
)
def test_the_real_network_comes_first(addresses, gateways, order):
    found = network.ranked(adapters(**addresses), [*map(IPv4Address, gateways)], 8000)
    assert [(one.name, one.url) for one in found] == [
        (name, f"http://{addresses[name]}:8000") for name in order.split()
    ]


LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
wg0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
eth0\t0000000A\t00000000\t0001\t0\t0\t100\t00FFFFFF\t0\t0\t0
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun4
default            link#22            UCSg                utun3
default            10.0.0.1           UGScg                 en5
default            192.168.1.1        UGScIg                en0
default                                 fe80::%utun0                    UGcIg               utun0
"""
WINDOWS = """Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique\r
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.23     50\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5     25\r
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.6      3\r
          0.0.0.0          0.0.0.0         On-link          10.2.0.2      0\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281\r
"""


def test_each_systems_routing_table_gives_its_default_routes_in_order():
    expected = [IPv4Address("10.0.0.1"), IPv4Address("192.168.1.1")]
    assert network.gateways_in_netstat(MACOS) == network.gateways_in_netstat(WINDOWS) == expected
    assert network.gateways_in_proc(LINUX) == expected


def test_a_routing_table_that_cannot_be_read_names_no_gateway(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert network.default_gateways() == []


@pytest.fixture
def move_to(monkeypatch):
    def move(address, gateway):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(eth1="192.168.56.1", wlan0=address))
        monkeypatch.setattr(network, "default_gateways", lambda: [IPv4Address(gateway)])

    move("10.0.0.5", "10.0.0.1")
    return move


def described(client="127.0.0.1", headers=None, **settings):
    node = SimpleNamespace(settings=Settings(**{"home_port": 8000} | settings))
    sent = [
        (name.encode(), text.encode()) for name, text in ({"host": "localhost"} | (headers or {})).items()
    ]
    app = SimpleNamespace(state=SimpleNamespace(node=node))
    request = Request({"type": "http", "path": "/", "client": (client, 1), "headers": sent, "app": app})
    return msgspec.json.decode(asyncio.run(site.describe_site(request)).body)


def test_the_hosts_page_is_told_the_address_of_the_moment(move_to):
    assert described()["share_url"] == "http://10.0.0.5:8000"
    move_to("172.20.10.2", "172.20.10.1")
    assert described()["share_url"] == "http://172.20.10.2:8000"
    assert [one["name"] for one in described()["networks"]] == ["wlan0", "eth1"]


@pytest.mark.parametrize(
    "asking",
    [
        {"client": "10.0.0.9"},
        {"headers": {"host": "games.test"}},
        {"headers": {"x-forwarded-for": "127.0.0.1"}},
        {"headers": {"forwarded": "for=10.0.0.9"}},
        {"public_url": "https://games.test"},
        {"home_port": None},
    ],
)
def test_nobody_else_learns_the_machines_networks(move_to, asking):
    answer = described(**asking)
    assert (answer["share_url"], answer["networks"]) == (asking.get("public_url"), None)


def test_the_terminal_speaks_only_when_the_likeliest_address_changes():
    home, docker, cafe = "http://10.0.0.5:1", "http://172.17.0.1:1", "http://10.9.0.7:1"
    news = network_news([[home], [home], [home, docker], [], [cafe]])
    assert [text.splitlines()[0] for text in news] == [
        "The network has changed. Only this machine can reach it.",
        f"The network has changed. Others can open {cafe}",
    ]
