"""A real nginx on loopback, without privileges."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

HOW_TO_GET_IT = (
    "The tests need nginx. Install it (Debian and Ubuntu: apt-get install nginx; macOS: brew install nginx)."
)
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def find_nginx():
    if found := shutil.which("nginx", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])):
        return found
    raise RuntimeError(HOW_TO_GET_IT)


@contextmanager
def nginx(folder, listener, server_block):
    """Serves on a socket that listens already, so there is no port to race for and no start to wait for."""
    folder.mkdir(exist_ok=True)
    paths = "".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
    # Started by root, nginx would hand over to a user who cannot enter the folder.
    user = "user root;" if os.geteuid() == 0 else ""
    configuration = (
        f"daemon off; {user} pid nginx.pid; error_log error.log; events {{}} "
        f"http {{ {paths} access_log off; "
        f"server {{ listen 127.0.0.1:{listener.getsockname()[1]};\n{server_block}\n}} }}"
    )
    (folder / "nginx.conf").write_text(configuration, encoding="utf-8")
    command = [find_nginx(), "-p", f"{folder}/", "-c", "nginx.conf", "-e", "error.log"]
    subprocess.run(
        [*command, "-t", "-q"], check=True, env={"NGINX": f"{listener.fileno()};"}, pass_fds=[listener.fileno()]
    )
    # NGINX is how nginx hands its sockets to its own successor.
    with subprocess.Popen(command, env={"NGINX": f"{listener.fileno()};"}, pass_fds=[listener.fileno()]) as process:
        try:
            yield
        finally:
            process.terminate()


def listening_socket():
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    return listener
