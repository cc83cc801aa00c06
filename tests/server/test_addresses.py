"""Which of the laptop's addresses the phones are sent to, and what staff are told about the rest."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from staff_server.addresses import Address, choose_address, lan_addresses, likeliest_first
from tests.support.games import refused
from tests.support.terminal import BOARD, QUIT

CABLE = "Realtek PCIe GbE"


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("eth0", "wlp2s0"),
        ("docker0", "eth0"),
        ("utun3", "en7"),
        ("bridge100", "en7"),
        ("bridge100", "en0"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", CABLE),
        ("Hyper-V Virtual Ethernet Adapter", "Microsoft Wi-Fi Direct Virtual Adapter"),
        ("VirtualBox Host-Only Ethernet Adapter", CABLE),
        ("Wintun Userspace Tunnel", CABLE),
        ("Wintun", CABLE),
        ("PANGP Virtual Ethernet Adapter Secure", CABLE),
        ("Fortinet Virtual Ethernet Adapter (NDIS 6.30)", CABLE),
    ],
)
def test_the_likelier_adapter_comes_first(worse, better):
    assert (
        choose_address(likeliest_first([Address("10.0.0.1", worse), Address("10.0.0.2", better)]), None) == "10.0.0.2"
    )


def test_an_address_that_no_router_gave_comes_last_and_one_that_nobody_can_reach_not_at_all():
    ips = {"lo": "127.0.0.1", "en0": "192.0.0.2", "wlan0": "169.254.3.3", "wlan1": "0.0.0.0", "eth0": "172.20.10.2"}
    ranked = likeliest_first(Address(ip, name) for name, ip in ips.items())
    assert [each.adapter for each in ranked] == ["eth0", "wlan0"]


def test_a_disconnected_adapter_that_keeps_its_address_is_left_out(monkeypatch):
    # On Windows an adapter has its maker's name, and its addresses have the connection's, which psutil goes by.
    adapters = [
        ifaddr.Adapter("{1}", "Intel(R) Wi-Fi 6 AX201", [ifaddr.IP("192.168.1.7", 24, "Wi-Fi")]),
        ifaddr.Adapter("{2}", CABLE, [ifaddr.IP("10.1.1.9", 24, "イーサネット")]),
    ]
    states = {"Wi-Fi": SimpleNamespace(isup=False), "イーサネット": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert lan_addresses() == [Address("10.1.1.9", CABLE)]


def test_no_network_and_somebody_elses_address_are_refused():
    with refused("serve.no_network"):
        choose_address([], None)
    with refused("serve.not_our_address", "10.0.0.5"):
        choose_address([Address("10.0.0.5", "eth0")], "10.0.0.6")


@pytest.fixture
def two_networks(tmp_path):
    """The environment of a laptop with Wi-Fi and a cable, whose addresses keep its server on loopback."""
    (tmp_path / "sitecustomize.py").write_text(
        "from staff_server import addresses as a\n"
        "a.lan_addresses = lambda: [a.Address('127.0.0.7', 'wlan9'), a.Address('127.0.0.9', 'eth9')]\n"
    )
    return {"PYTHONPATH": str(tmp_path)}


def test_the_console_shows_the_other_addresses_and_the_firewall_advice(staff, terminal, two_networks):
    staff.create()
    staff.open()
    console = terminal("run", "--lan", "--port", 0, **two_networks).shows("^Z").type(BOARD)
    console.shows("http://127.0.0.7:", "also has 127.0.0.9 (eth9)", "laptop's firewall", "5 to 10 devices")
    assert console.type(QUIT).exit_code() == 0


def test_the_console_says_when_the_running_board_lacks_its_flags(staff, serve, terminal):
    staff.create()
    earlier = serve()
    console = terminal("run", "--public-url", "https://vote.localhost").shows("^Z").type(BOARD)
    console.shows("other network flags", f"process {earlier.process.pid}")
    earlier.stop()
    console.type(BOARD).shows("Phones on any network use https://vote.localhost/")
    assert console.type(QUIT).exit_code() == 0
