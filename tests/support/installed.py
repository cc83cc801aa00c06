"""Run by an installed copy's own Python, with no network but loopback. Prints what it saw as JSON."""

import fcntl
import json
import re
import socket
import struct
import subprocess
import sys
import urllib.request
from pathlib import Path

STAFF = str(Path(sys.executable).with_name("staff"))
SET_FLAGS, UP = 0x8914, 1


def staff(*arguments):
    return subprocess.check_output([STAFF, "--game", "demo.staff", *arguments], text=True)


def board():
    server = subprocess.Popen(
        [STAFF, "--game", "demo.staff", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    )
    try:
        address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        paths = ("/", "/static/scenes/count.js", "/api/words", json.loads(staff("links", "--json"))["players"]["1"])
        # The files that the board's page names, at their versioned addresses.
        files = re.findall(r'"(/v/[^"]+)"', get(address).read().decode())
        kept = {get(address + path).headers["Cache-Control"].split()[-1] for path in files}
        return (
            [get(address + path).status for path in paths],
            list(kept),
            json.load(get(f"{address}/api/state"))["phase"],
        )
    finally:
        server.kill()


def main():
    # A new network namespace starts with its loopback down.
    fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
    seen = {"interfaces": [name for _, name in socket.if_nameindex() if name == "lo" or _is_up(name)]}
    seen |= {"version": staff("--version"), "demo": staff("demo", "--players", "10"), "board": board()}
    staff("print", "kit", "--lang", "ja", "--only", "rules,badges")
    staff("export", "results.xlsx")
    staff("rehearse", "--games", "10")
    print(json.dumps(seen))


def _is_up(name):
    get_flags = SET_FLAGS - 1
    return (
        struct.unpack("16sH22x", fcntl.ioctl(socket.socket(), get_flags, struct.pack("16s24x", name.encode())))[1] & UP
    )


if __name__ == "__main__":
    main()
