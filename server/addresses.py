"""Finding the address at which phones can reach this laptop. Nothing is sent anywhere to find it."""

import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import psutil

from staff.core.parsing import fold, shortened
from staff.core.text import Refusal

_VIRTUAL = re.compile(
    r"^(docker|podman|veth|br-|virbr|vmnet|vnic|vboxnet|u?tun|tap|wg|zt|lxc|lxd|cni|ppp|ipsec|gpd|cscotun|fct)"
    r"|virtualbox|vmware|parallels|hyper-v|wsl|loopback|bluetooth|\btap-|tunnel"
    r"|vpn|wintun|wireguard|tailscale|zerotier|pangp|globalprotect|forti(net|client)|anyconnect|juniper|sonicwall"
    r"|check point|zscaler|cloudflare|nordlynx|hamachi"
)
# A network of the laptop's own making. It may be a hotspot, but macOS also makes one for each virtual machine.
_HOSTED = re.compile(r"^(bridge\d+|ap\d+)$|wi-?fi direct|hosted network")
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11")
# What a laptop gives itself on a network that has only IPv6. No other device can reach it.
_TRANSLATED = IPv4Network("192.0.0.0/24")


class Address(NamedTuple):
    ip: str
    adapter: str


def lan_addresses() -> list[Address]:
    """Windows keeps the address of an adapter that is disconnected, so each one's state is asked for too."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return likeliest_first(
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.nice_name not in down
    )


def likeliest_first(addresses: Iterable[Address]) -> list[Address]:
    """Wi-Fi, cable, the laptop's own network, a VPN's or a virtual machine's, and last one that no router gave."""

    def drawbacks(address: Address) -> tuple[bool, ...]:
        ip, name = IPv4Address(address.ip), address.adapter.lower()
        kinds = bool(_VIRTUAL.search(name)), bool(_HOSTED.search(name)), not _WIRELESS.search(name)
        return ip.is_link_local, *kinds, not ip.is_private

    def is_reachable(address: Address) -> bool:
        ip = IPv4Address(address.ip)
        return not (ip.is_loopback or ip.is_unspecified or ip in _TRANSLATED)

    return sorted(filter(is_reachable, addresses), key=drawbacks)


def choose_address(found: Sequence[Address], wanted: str | None) -> str:
    if wanted is None:
        if not found:
            raise Refusal("serve.no_network")
        return found[0].ip
    known = [address.ip for address in found]
    if fold(wanted) not in known and not re.fullmatch(r"127\.0\.0\.[1-9]\d?", fold(wanted)):
        raise Refusal("serve.not_our_address", address=shortened(wanted), known=known or ["127.0.0.1"])
    return fold(wanted)
