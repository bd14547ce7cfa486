"""The two ways onto the internet, both kept on loopback: `--share` through a stand-in, and real Caddy."""

import contextlib
import json
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import psutil

from tests.support import stand_in_tunnel
from tests.support.browser import HOME_NAME
from tests.support.server import PATIENCE, eventually
from tests.support.services import ROOT, free_port


def announcement(server):
    """What a `Server` printed after its first line."""
    lines = []
    while (line := server.process.stdout.readline()) and not line.startswith("Press Ctrl+C"):
        lines.append(line)
    return "".join(lines)


def visitor(public_url, verify=False):
    """An HTTP client for a public address of ours."""
    public = urlsplit(public_url)
    return httpx.Client(
        base_url=f"https://127.0.0.1:{public.port}",
        headers={"host": public.netloc},
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=HOME_NAME)]},
        verify=verify,
        timeout=PATIENCE,
        trust_env=False,
    )


class Shared:
    """`mazehall serve --share`. Its PATH holds the stand-in alone, so no real tunnel can be started."""

    def __init__(self, start_server, folder, *flags, name="cloudflared"):
        key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout site.key"
        make = f"openssl req -x509 {key} -subj /CN={HOME_NAME} -out site.pem"
        subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
        stand_in = shlex.join([sys.executable, stand_in_tunnel.__file__, str(folder)])
        (folder / name).write_text(f'#!/bin/sh\nexec {stand_in} "$@"\n')
        (folder / name).chmod(0o755)
        command = [shutil.which("env"), f"PATH={folder}", sys.executable, "-m", "mazehall"]
        self.server = start_server("--share", *flags, command=command)
        self.said = announcement(self.server)
        self.url = re.search(r"Others can open (\S+)", self.said)[1]
        self.host_link, self.local_host_link = re.findall(r"\S+#\S+", self.said)
        self._folder = folder

    @property
    def tunnel(self):
        """The stand-in's `pid` and `arguments`."""
        return json.loads((self._folder / "run.json").read_text())


class Caddy:
    """Caddy on the very file in `deploy/`, with its own authority in place of a public one."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"https://{HOME_NAME}:{self.port}"
        self._folder = folder

    @contextlib.contextmanager
    def before(self, server):
        """Yields a client that trusts that authority alone."""
        options = ["local_certs", "ocsp_stapling off", "admin off", "default_bind 127.0.0.1"]
        options += ["auto_https disable_redirects", "servers {", "protocols h1 h2", "}"]
        settings = {
            "HOME": str(self._folder),
            "MAZEHALL_DOMAIN": f"{HOME_NAME}:{self.port}",
            "MAZEHALL_NODE": f"127.0.0.1:{server.port}",
            "MAZEHALL_CADDY_OPTIONS": "\n".join(options),
        }
        command = [shutil.which("caddy"), "run", "--config", ROOT / "deploy/Caddyfile"]
        with (self._folder / "caddy.log").open("w") as log:
            self._process = subprocess.Popen(command, env=settings, stderr=log)
        try:
            with visitor(self.url, eventually(self._trust)) as client:
                yield client
        finally:
            self._process.kill()
            self._process.wait()

    @property
    def addresses(self):
        """Both ends of each of its sockets."""
        sockets = psutil.Process(self._process.pid).net_connections()
        return {end.ip for link in sockets for end in (link.laddr, link.raddr) if end}

    @property
    def log(self):
        return (self._folder / "caddy.log").read_text()

    def _trust(self):
        assert self._process.poll() is None, self.log
        for root in self._folder.rglob("root.crt"):
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as link:
                context = ssl.create_default_context(cafile=root)
                context.wrap_socket(link, server_hostname=HOME_NAME).close()
                return context
        return None
