"""Links for friends, and how far each of them reaches."""

import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, TypeAlias

import ifaddr
import segno
from markupsafe import Markup

from app.web.readers import Reader
from app.web.settings import Settings

Reach: TypeAlias = Literal["machine", "network", "anywhere"]

_HOME_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".fritz.box")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "podman", "tun", "utun", "wg")


@dataclass(frozen=True)
class SharedLink:
    url: str
    reach: Reach

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.url)


def shared_link(reader: Reader, path: str) -> SharedLink:
    """By the address that the reader uses, unless that reaches nobody else and the network's would."""
    origin = reader.urls.origin(reader.request)
    scheme, _, authority = origin.partition("://")
    host = authority[1:].partition("]")[0] if authority.startswith("[") else authority.partition(":")[0]
    reach = reach_of(host)
    if reach == "machine" and (address := lan_address(reader.settings)):
        port = authority.rpartition("]")[2].partition(":")[2]
        name = f"[{address}]" if address.version == 6 else address
        origin, reach = f"{scheme}://{name}{':' if port else ''}{port}", "network"
    return SharedLink(origin + reader.urls.path(path), reach)


def reach_of(host: str) -> Reach:
    try:
        address = ip_address(host)
    except ValueError:
        name = host.lower().rstrip(".")
        if name.rpartition(".")[2] == "localhost":
            return "machine"
        return "network" if "." not in name or name.endswith(_HOME_SUFFIXES) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "anywhere" if address.is_global else "network"


def lan_address(settings: Settings) -> IPv4Address | IPv6Address | None:
    if not isinstance(settings.lan_address, str):
        return settings.lan_address
    if settings.lan_address == "off" or settings.host not in ("0.0.0.0", "::"):
        return None
    return _own_address(int(time.monotonic() // 30))


@lru_cache(maxsize=1)
def _own_address(half_minute: int) -> IPv4Address | None:
    """Looked up again now and then, since a laptop changes networks."""
    adapters = [adapter for adapter in ifaddr.get_adapters() if not adapter.name.startswith(_VIRTUAL_ADAPTERS)]
    addresses = [IPv4Address(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4]
    usable = [each for each in addresses if each.is_private and not each.is_loopback and not each.is_link_local]
    return max(usable, key=lambda address: address.packed[:2] == bytes((192, 168)), default=None)


@lru_cache(maxsize=256)
def _qr_code(url: str) -> Markup:
    code = segno.make(url, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, dark="#17120e", light="#f3e9d7"))
