"""Finding the address at which phones can reach this laptop. Nothing is sent anywhere to find it."""

import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from staff.text import Refusal
from staff.typed import fold, shortened

_VIRTUAL = re.compile(
    r"^(docker|veth|br-|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|lxc|lxd|cni)"
    r"|virtualbox|vmware|hyper-v|wsl|vpn|tailscale|wireguard|zerotier|\btap-"
)
_WIRELESS = re.compile(r"^(wl|en0$|ap\d|bridge100$)|wi-?fi|wireless|wlan|802\.11")


class Address(NamedTuple):
    ip: str
    adapter: str


def lan_addresses() -> list[Address]:
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        Address(ip.ip, each.nice_name) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )


def likeliest_first(addresses: Iterable[Address]) -> list[Address]:
    """Wi-Fi, then cable, then whatever a VPN or a virtual machine has added."""

    def drawbacks(address: Address) -> tuple[bool, ...]:
        ip, name = IPv4Address(address.ip), address.adapter.lower()
        return bool(_VIRTUAL.search(name)), ip.is_link_local, not _WIRELESS.search(name), not ip.is_private

    return sorted((address for address in addresses if not IPv4Address(address.ip).is_loopback), key=drawbacks)


def choose_address(found: Sequence[Address], wanted: str | None) -> str:
    if wanted is None:
        if not found:
            raise Refusal("serve.no_network")
        return found[0].ip
    known = [address.ip for address in found]
    if fold(wanted) not in known and not re.fullmatch(r"127\.0\.0\.\d{1,2}", fold(wanted)):
        raise Refusal("serve.not_our_address", address=shortened(wanted), known=known or ["127.0.0.1"])
    return fold(wanted)
