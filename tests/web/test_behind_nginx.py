"""The set-up in docs/hosting.md, run by nginx on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from api_calls import BLUE_EYES, client_at, eventually, refusal, send, verdict
from kit import ROOT, process, require, write
from serving import serving

from deckcheck.support.files import MIB
from deckcheck.web.settings import Limits

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
NAME = "decks.example.org"
MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
SITE, UNDER_A_PATH = re.findall(r"(?ms)^```nginx\n(.*?)^```", MANUAL)
SITES = {"": SITE, "/ygo": re.sub(r"(?s)location / \{.*?\}", UNDER_A_PATH, SITE)}
AROUND = """
daemon off; master_process off; pid nginx.pid;
events {}
http { access_log off; %s %s }
"""


@contextmanager
def nginx_before(server, site, folder):
    """Yields its port. Only the ports and the certificate's folder differ from the manual."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"]
    names = ["-subj", f"/CN={NAME}", "-addext", "subjectAltName=IP:127.0.0.1"]
    process(["openssl", "req", "-x509", *key, *names, "-out", "fullchain.pem"], check=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        ours = {"listen 443": f"listen 127.0.0.1:{port}", ":8642": f":{server.port}", "/etc/ssl/decks": str(folder)}
        for theirs, own in ours.items():
            assert theirs in site
            site = site.replace(theirs, own)
        scratch = (f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        write("nginx.conf", AROUND % (" ".join(scratch), site))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: nginx.poll() is not None or (folder / "nginx.pid").exists())
            assert nginx.poll() is None
            yield port
        finally:
            nginx.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("prefix", SITES)
def test_each_visitor_is_served_and_counted_by_their_own_address(prefix, tmp_path):
    require(sys.platform == "linux" and NGINX and shutil.which("openssl"), "needs Linux, nginx and openssl")
    url = f"https://{NAME}{prefix}"
    assert re.search(rf"--url {url}[ `]", MANUAL)
    # One quick check then uses up a visitor's rate for far longer than any test takes.
    limits = Limits(request_seconds=1e-9)
    with serving(url=url, rate=1, limits=limits) as server, nginx_before(server, SITES[prefix], tmp_path) as port:

        def visitor(address):
            trusting = ssl.create_default_context(cafile="fullchain.pem")
            transport = httpx.HTTPTransport(verify=trusting, local_address=address)
            headers = {"Host": NAME, "Origin": f"https://{NAME}"}
            return client_at(f"https://127.0.0.1:{port}{prefix}/", transport=transport, headers=headers)

        with visitor("127.0.0.2") as first, visitor("127.0.0.3") as second:
            assert verdict(first, BLUE_EYES) == "legal"
            refusal(send(first, "check", BLUE_EYES), 429)
            for header in ("X-Forwarded-For", "X_Forwarded_For", "X-Real-IP"):
                refusal(first.get("formats", headers={header: "127.0.0.3"}), 429)
            refusal(second.get("formats", headers={"Host": "evil.example"}), 421)
            refusal(second.get("formats", headers={"Origin": "https://evil.example"}), 403)
            refusal(send(second, "nothing", b"#" * 20 * MIB), 404)
            assert verdict(second, BLUE_EYES) == "legal"
