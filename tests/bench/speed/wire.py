"""A bare HTTP connection. A full client would cost more than the server that it measures, on the same cores."""

import asyncio
import json
import time

import httptools

_IDLE_SECONDS = 60
"""Before the server would hang up."""


class Connection(asyncio.Protocol):
    """One request at a time. With `on_chunk`, the body is handed over as it comes."""

    @classmethod
    async def to(cls, port, headers=None, on_chunk=None):
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(port, headers or {}, on_chunk), "127.0.0.1", port))[1]

    def __init__(self, port, headers, on_chunk):
        self.port, self._used_at = port, time.monotonic()
        self.headers = {"host": f"127.0.0.1:{port}", **headers}
        self._body = bytearray()
        self._reply = None
        self.on_body = on_chunk or self._body.extend
        self._parser = httptools.HttpResponseParser(self)

    async def renewed(self):
        """This connection or, as with a browser, a new one if it has been idle for long."""
        if time.monotonic() - self._used_at < _IDLE_SECONDS:
            return self
        self.close()
        return await self.to(self.port, self.headers)

    def send(self, method, path, body=b"", content_type="application/x-www-form-urlencoded"):
        headers = self.headers | ({"content-type": content_type, "content-length": len(body)} if body else {})
        self._used_at = time.monotonic()
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self._transport.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body)

    async def ask(self, *request):
        self._reply = asyncio.get_running_loop().create_future()
        self.send(*request)
        status, body = await self._reply
        assert status < 400, f"{request[:2]} was answered with {status}: {body[:300]}"
        return body

    async def post_json(self, path, document):
        return json.loads(await self.ask("POST", path, json.dumps(document).encode(), "application/json"))

    def close(self):
        self._transport.close()

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_message_complete(self):
        if self._reply is not None and not self._reply.done():
            self._reply.set_result((self._parser.get_status_code(), bytes(self._body)))
        self._body.clear()

    def connection_lost(self, error):
        if self._reply is not None and not self._reply.done():
            self._reply.set_exception(ConnectionError("The server hung up."))


async def post_json(port, path, document):
    connection = await Connection.to(port)
    try:
        return await connection.post_json(path, document)
    finally:
        connection.close()
