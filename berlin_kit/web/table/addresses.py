"""The addresses under which a table can be reached. None is found by sending a packet."""

import ipaddress
import re
import socket
import sys
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from berlin_kit.problems import Refused, error
from berlin_kit.texts import Setting
from berlin_kit.web.server import LOOPBACK
from berlin_kit.web.table.page_json import AddressJson, InvitationJson

# Those of containers, virtual machines and tunnels, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|bridge|ppp|ipsec|gpd|cscotun|nordlynx)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|zscaler|juniper"
)
_WIRELESS = re.compile(r"(?i)^(wl|en0$)|wi-?fi|wireless|wlan|802\.11")
_LONGEST_PREFIX = 29  # a smaller network has no room for phones: it is a link to one other end


@dataclass(frozen=True)
class Addresses:
    port: int
    lan: bool = False
    public_url: str | None = None

    @property
    def own(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def for_guests(self) -> list[str]:
        """The likeliest first. There are none if only this computer can connect."""
        on_network = [f"http://{each}:{self.port}/" for each in network_addresses()] if self.lan else []
        return [self.public_url, *on_network] if self.public_url else on_network

    def is_ours(self, host: str) -> bool:
        if self.public_url and host.strip("[]") == urlsplit(self.public_url).hostname:
            return True
        name = socket.gethostname().lower().removesuffix(".local")
        return self.lan and (
            host in (name, f"{name}.local") or host in _remembered(self) or host in network_addresses()
        )


@lru_cache(maxsize=1)
def _remembered(addresses: Addresses) -> list[str]:
    """Windows takes long to list its interfaces, and every request is checked."""
    return network_addresses()


def network_addresses() -> list[str]:
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if (
                not isinstance(each.ip, str)
                or (ip := ipaddress.ip_address(each.ip)).is_loopback
                or ip.is_link_local
            ):
                continue
            names = adapter.nice_name, each.nice_name
            is_virtual = any(map(_VIRTUAL.search, names)) or each.network_prefix > _LONGEST_PREFIX
            is_wireless = any(map(_WIRELESS.search, names))
            found.append(
                (is_virtual, not is_wireless, not ip.is_private, not each.ip.startswith("192.168."), each.ip)
            )
    return [address for *_, address in sorted(found)]


def checked_public_url(typed: str) -> str:
    """It ends in a slash, since the page's own addresses are relative."""
    if not re.fullmatch(r"https?://([a-z\d.-]+|\[[a-f\d:]+\])(:\d{1,5})?(/[\w./~%-]*)?", typed, re.I | re.A):
        raise Refused(
            error(
                "bad-option", option=Setting("public-url"), value=typed, example="https://table.example.org"
            )
        )
    return typed.rstrip("/") + "/"


def invitation_json(addresses: Addresses, secrets: list[str]) -> list[InvitationJson]:
    """One for each code or key."""
    urls = addresses.for_guests()
    return [
        InvitationJson(
            addresses=[AddressJson(url=url, qr=_qr_code(f"{url}#{secret}")) for url in urls],
            hasNoNetwork=addresses.lan and not urls,
            system=sys.platform,
        )
        for secret in secrets
    ]


@lru_cache(maxsize=128)
def _qr_code(text: str) -> str:
    """As the address of a picture."""
    import segno

    return segno.make(text, error="m", micro=False).svg_data_uri(
        border=2, light="#fff", dark="#1d2b4a", omitsize=True
    )
