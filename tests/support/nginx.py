"""A real nginx on loopback, with HTTPS, set up as the manual says."""

import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

from tests.support.processes import PATIENCE_SECONDS, until

MANUAL = Path(__file__).parents[2] / "docs" / "network.md"
# Browsers take any name under "localhost" for this machine.
NAME = "vote.localhost"
_CERTIFY = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
%s
http {
  access_log access.log;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server { listen 127.0.0.1:%d ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; %s }
}
"""


def find_nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


class Nginx:
    def __init__(self, program, folder):
        self.program, self.folder, self.process = program, folder, None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"https://{NAME}:{self.port}"

    def start(self, server, bare=False):
        """`bare` leaves out all but `proxy_pass`, so that no WebSocket gets through and the Host is the server's."""
        self.server = server
        top, location = re.search(r"```nginx\n(.*?)\n\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL).groups()
        location = re.sub(r"proxy_(?!pass).*", "", location) if bare else location
        self.folder.mkdir()
        (self.folder / "nginx.conf").write_text(_CONFIG % (top, self.port, location.replace("8765", str(server.port))))
        subprocess.run([*_CERTIFY.split(), "-subj", f"/CN={NAME}"], cwd=self.folder, check=True, capture_output=True)
        self.process = subprocess.Popen([self.program, "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"])
        until(lambda: (self.folder / "nginx.pid").exists() or self.process.poll() is not None)
        return self

    def ask(self, path, body=None, source="127.0.0.1", **headers):
        """A GET, or with a body a POST, from one of this machine's loopback addresses."""
        trust = ssl.create_default_context(cafile=self.folder / "cert.pem")
        trust.check_hostname = False
        options = {"timeout": PATIENCE_SECONDS, "source_address": (source, 0), "context": trust}
        with closing(http.client.HTTPSConnection("127.0.0.1", self.port, **options)) as connection:
            headers = {"Host": f"{NAME}:{self.port}", "Content-Type": "application/json", **headers}
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()
