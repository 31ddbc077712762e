"""Where an event's pages are. The commands print these, so it loads no web framework."""

from urllib.parse import urlsplit

from deckcheck.web.settings import DEFAULT_PORT, Settings, is_loopback

LOCAL_ROOT = f"http://127.0.0.1:{DEFAULT_PORT}"


def event_link(root: str, slug: str, role: str = "player", key: str | None = None) -> str:
    """The address of a role's page. A key goes in the fragment, which is sent to no server and in no referrer."""
    page = "" if role == "player" else "/judge"
    return f"{root.rstrip('/')}/events/{slug}{page}" + (f"#key={key}" if key else "")


def checked_root(root: str) -> str:
    """The address as it was given. Raises InputError unless it is an address that people can open."""
    Settings(url=root)
    return root


def is_only_local(root: str) -> bool:
    return is_loopback(urlsplit(root).hostname or "")
