"""The worst tunnel: it rewrites Host, says nothing of the real one, and holds back every reply until it has ended."""

import http.client
import threading
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.chromium import INSECURE_HOST


@contextmanager
def buffering_tunnel(port):
    """Gives the tunnel's address, at which a browser finds the server that listens on `port`."""
    closed = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name: value for name, value in self.headers.items() if name.lower() != "host"}
            with closing(http.client.HTTPConnection("127.0.0.1", port)) as upstream, suppress(ConnectionError):
                upstream.request(self.command, self.path, body, headers)
                reply = upstream.getresponse()
                if reply.headers.get_content_type() == "text/event-stream":
                    closed.wait()
                    return
                content = reply.read()
                self.send_response_only(reply.status)
                for name, value in reply.getheaders():
                    if name.lower() != "transfer-encoding":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = relay  # noqa: N815 (the base class's names)

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as tunnel:
        threading.Thread(target=tunnel.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{INSECURE_HOST}:{tunnel.server_port}"
        finally:
            closed.set()
            tunnel.shutdown()
