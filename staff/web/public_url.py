"""The address of a tunnel or reverse proxy, in the form in which a browser names it as an origin."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from staff.core.parsing import fold, shortened
from staff.core.text import Misuse

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:]+\]")
_LONGEST_HOST = 253


def public_origin(typed: str | None) -> str | None:
    if typed is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(fold(typed))
        name = parts.hostname or ""
        host = f"[{name}]" if ":" in name else name.encode("idna").decode()
        is_host = _HOST.fullmatch(host) and len(host) <= _LONGEST_HOST and host != "0.0.0.0"
        if parts.scheme in _USUAL_PORTS and is_host and parts.port != 0 and "@" not in parts.netloc:
            port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            origin = f"{parts.scheme}://{host}{port}"
            if parts.path.strip("/") or parts.query or parts.fragment:
                raise Misuse("serve.public_url_path", origin=origin)
            return origin
    raise Misuse("serve.bad_public_url", typed=shortened(typed))
