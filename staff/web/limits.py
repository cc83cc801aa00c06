"""How often a client may ask."""

import math
import threading
import time
from collections.abc import Hashable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from werkzeug.exceptions import TooManyRequests

_FORGET_ABOVE = 10_000


def client_at(address: str | None) -> str | None:
    """One phone may use any address in its IPv6 network, so that is what counts."""
    with suppress(ValueError):
        ip = IPv6Address(address)
        return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))
    return address


class Allowance:
    """`burst` requests at once for each client, and then one every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self.burst, self.seconds = burst, seconds
        self._lock = threading.RLock()
        # When each client's allowance will be whole again.
        self._whole_at: dict[Hashable, float] = {}

    def check(self, client: Hashable) -> None:
        """Refuses as `spend` would, and costs nothing."""
        with self._lock:
            wait = self._whole_at.get(client, 0) - time.monotonic() - (self.burst - 1) * self.seconds
            if client in self._whole_at and wait > 0:
                raise TooManyRequests(retry_after=math.ceil(wait))

    def spend(self, client: Hashable) -> None:
        with self._lock:
            now = time.monotonic()
            if len(self._whole_at) > _FORGET_ABOVE:
                self._whole_at = {other: at for other, at in self._whole_at.items() if at > now}
            self.check(client)
            self._whole_at[client] = max(now, self._whole_at.get(client, now)) + self.seconds
