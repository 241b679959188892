"""The shared database's URL, whose password must show nowhere."""

import re
from ipaddress import ip_address
from urllib.parse import unquote

from game.storage.checks import BadDataError

_PART = r"(?:[^\s\x00-\x1f@/?#%:]|%(?!00)[0-9a-fA-F]{2})"
_HOST = rf"(?:\[[0-9a-fA-F:.]+\]|(?:(?![,\[]){_PART})*)(?::[0-9]{{1,5}})?"
# Stricter than libpq, which would take the rest of a password with a bare @ or / for a host, and print it.
_URL = re.compile(
    rf"postgres(?:ql)?://(?:{_PART}*(?::(?P<password>(?:{_PART}|:)*))?@)?{_HOST}(?:,{_HOST})*"
    rf"(?:/{_PART}*)?(?:\?(?P<query>(?:{_PART}|[/:])*))?"
)
_MAX_LENGTH = 2000


def checked_url(value: object) -> str:
    url = value.strip() if isinstance(value, str) and len(value) <= _MAX_LENGTH else None
    if url is None or (url and not _URL.fullmatch(url)):
        raise BadDataError(
            "expected a URL in quotes, as `config --example` shows; "
            "in a password, write @ / ? # % and a space as %40 %2F %3F %23 %25 %20"
        )
    return url


def is_socket(host: str) -> bool:
    return host.startswith(("/", "@"))


def default_sslmode(host: str, hostaddr: str) -> str:
    """For a URL that names none. Without a host it is a Unix socket, for which libpq has no such mode."""
    hosts = [each for hosts in (host, hostaddr) if hosts for each in hosts.split(",")]
    return "prefer" if hosts and all(map(_is_local, hosts)) else "verify-full"


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost" or is_socket(host)


def without_password(text: str, url: str) -> str:
    """The driver's words about a connection to `url`, made safe to show."""
    if not (parts := _URL.fullmatch(url)):
        return "the URL is not valid"
    secrets = {parts["password"], *re.findall(r"password=([^&]*)", parts["query"] or "")}
    spellings = {spelling for secret in secrets if secret for spelling in (secret, unquote(secret))}
    for secret in sorted(spellings, key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


def without_urls(text: str) -> str:
    """A message that may quote a URL which was put in the wrong place, cut off where that begins."""
    # Taken for a path, it has backslashes on Windows.
    return re.sub(r"(?is)(postgres\w*(?:\+\w+)?:[/\\]+|password=).*", r"\1***", text)
