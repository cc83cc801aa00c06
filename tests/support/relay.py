"""A poor network on loopback: it passes each connection on to a server, or loses it as a test says."""

import socket
import socketserver
import threading
from contextlib import suppress

PASS, CUT, HANG = "pass", "cut", "hang"


class Relay(socketserver.ThreadingTCPServer):
    """`fate(line)` decides what becomes of a request, by its first line. Our server takes one a connection."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.server, self.requests, self.fate = None, [], lambda line: PASS
        self._era, self._held = 0, []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def go_silent(self):
        """What is open now stays open and carries nothing more, as after a phone has slept."""
        self._era += 1

    def close(self):
        self.shutdown()
        self.server_close()
        for each in self._held:
            each.close()

    def process_request_thread(self, client, _):
        self._held.append(client)
        with suppress(OSError):
            if not (first := client.recv(65536)):
                return
            self.requests.append(line := first.decode().partition(" HTTP/")[0])
            if (fate := self.fate(line)) == HANG:
                return
            if fate == PASS:
                self._held.append(server := socket.create_connection(("127.0.0.1", self.server.port)))
                server.sendall(first)
                threading.Thread(target=self._carry, args=(client, server, self._era), daemon=True).start()
                self._carry(server, client, self._era)
                return
        self.shutdown_request(client)

    def _carry(self, source, sink, era):
        with suppress(OSError):
            while (data := source.recv(65536)) and era == self._era:
                sink.sendall(data)
        with suppress(OSError):
            if era == self._era:
                sink.shutdown(socket.SHUT_WR)
