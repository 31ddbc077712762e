"""serve."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from deckcheck.cli.common_options import language_of
from deckcheck.cli.terminal import complain, is_interactive, write


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Listen here. 0.0.0.0 lets others in.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8642 if it is free. 0 takes any.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(metavar="PUBLIC", help="The address that people use, behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    decks: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Let whoever has the printed key edit the decks there.")
    ] = None,
    event: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="Also serve this event's desk. Repeat it for more.")
    ] = None,
    format: Annotated[
        str | None, typer.Option("-f", "--format", metavar="NAME|FILE", help="The format that the app starts with.")
    ] = None,
    banlist: Annotated[
        str | None, typer.Option(metavar="PATH", help="That format's list, or a folder of dated lists.")
    ] = None,
    rate: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Requests a second for each client. Default: 50 in public.")
    ] = None,
) -> None:
    """Check and build decks in a browser, and serve the HTTP API."""
    from deckcheck.web.server import Server
    from deckcheck.web.settings import DEFAULT_PORT, Settings

    offline = context.meta.get("offline", False)
    settings = Settings(
        host=host,
        url=url,
        decks=decks,
        events=tuple(event or ()),
        format=format,
        banlist=banlist,
        rate=rate,
        offline=offline,
        language=language_of(context).code,
    )
    server = Server(settings, port)
    write(f"{server.address}\n")
    for address in server.event_addresses:
        complain(f"Players hand in at {address}")
    if event and not (url or settings.listens_widely):
        complain("Only this machine can reach it. --host 0.0.0.0 lets in the phones on its network.")
    if url:
        complain(f"Listening on {server.local_address}")
    if port is None and server.port != DEFAULT_PORT:
        complain(f"warning: port {DEFAULT_PORT} is taken. Decks that a browser kept there are not shown at this one.")
    if is_interactive():
        complain("Press Ctrl+C to stop.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
