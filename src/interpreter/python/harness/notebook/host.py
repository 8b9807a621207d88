"""Sends a request to the host, and waits for its reply. The requests are those of `requests.ts`."""

from posix import O_RDONLY, close, read, write
from posix import open as open_file

from ..answers import write_json
from ..inputs import read_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

REQUEST_STREAM = 100
REPLY_FILE = "/reply"
CHUNK = 2**16


class InputError(ValueError):
    """A course function cannot use what it was given."""


InputError.__module__ = "solvable"


def ask(*request: object) -> Any:
    write(REQUEST_STREAM, write_json(request).encode())
    file = open_file(REPLY_FILE, O_RDONLY)
    try:
        chunks = [read(file, CHUNK)]
        while len(chunks[-1]) == CHUNK:
            chunks.append(read(file, CHUNK))
    finally:
        close(file)
    reply = read_json(b"".join(chunks).decode())
    if "error" in reply:
        raise InputError(reply["error"])
    return reply.get("value")
