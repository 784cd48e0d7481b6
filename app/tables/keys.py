"""The secrets by which people are known. The database holds only their hashes."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import ClassVar


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Key:
    secret: str = field(repr=False)
    KIND: ClassVar[str]
    """Part of every stored hash, so that a link's token is no cookie and a cookie is no token. Never change one."""

    @cached_property
    def hash(self) -> str:
        return sha256(f"{self.KIND}:{self.secret}".encode(errors="surrogatepass")).hexdigest()


class Browser(Key):
    """The random id in a browser's cookie."""

    KIND = "Browser"


class Bearer(Key):
    """The token of a link, which the API takes as well."""

    KIND = "Bearer"


class Signer:
    """Derives tokens from the server's key, so that a link can be shown again although only its hash is stored."""

    def __init__(self, key: bytes = b"") -> None:
        self.key = key

    def token(self, *parts: str | int) -> str:
        if not self.key:
            raise RuntimeError("The service has not been started.")
        digest = hmac.digest(self.key, "/".join(map(str, parts)).encode(), "sha256")
        return urlsafe_b64encode(digest[:18]).decode()
