"""A room's answers over HTTP: the page's files, and the checks before a socket is opened."""

from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.live import site
from game.live.guards import is_own_host

SOCKET_ROUTE = "/ws"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    # Older Safaris do not count a socket as 'self'.
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_NOTHING_ALLOWED = "default-src 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Connection": "close",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Vary": "Accept-Encoding, Accept-Language",
}


def answer(request: Request, names: frozenset[str]) -> Response | None:
    """The response, or none if the request may become a device's socket."""
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    if len(hosts) != 1 or not is_own_host(hosts[0], names):
        return _refusal(HTTPStatus.FORBIDDEN, "Open the address in numbers, as the host shows it.")
    host, route = hosts[0].lower(), request.path.partition("?")[0]
    if (origins or route == SOCKET_ROUTE) and [origin.lower() for origin in origins] != [f"http://{host}"]:
        return _refusal(HTTPStatus.FORBIDDEN, "Only the room's own page may ask for this.")
    if request.method not in ("GET", "HEAD"):
        return _refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.", {"Allow": "GET, HEAD"})
    if route == SOCKET_ROUTE:
        return None
    if not (file := site.find(route, ",".join(request.headers.get_all("Accept-Language")))):
        return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
    headers = {"Content-Type": file.content_type, "Content-Security-Policy": _POLICY.format(host=host)}
    # A piece that had to be fetched again would cost study time. The scripts must match the host's release.
    headers["Cache-Control"] = "max-age=86400" if route.endswith(".svg") else "no-cache"
    body = file.body
    if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        body, headers["Content-Encoding"] = site.packed(body), "gzip"
    response = _response(HTTPStatus.OK, headers, body)
    if request.method == "HEAD":
        response.body = b""
    return response


def too_far() -> Response:
    return _refusal(
        HTTPStatus.FORBIDDEN, "Only for the host's local network. Use the same Wi-Fi, with no VPN."
    )


def _refusal(status: HTTPStatus, text: str, more: dict[str, str] | None = None) -> Response:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Content-Security-Policy": _NOTHING_ALLOWED}
    return _response(status, headers | (more or {}), f"{text}\n".encode())


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    whole = Headers(_HEADERS | headers | {"Content-Length": str(len(body))})
    return Response(status.value, status.phrase, whole, body)
