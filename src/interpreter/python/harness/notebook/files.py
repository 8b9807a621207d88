"""`open` reads the notebook's data files. What a cell writes stays in memory."""

import builtins
import errno
import io
import os

from .host import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIBRARY_FOLDERS = ("/compiled/", "/source/")

real_open = io.open
# None stands for a file that was removed.
written: dict[str, bytes | None] = {}


def name_of(path: Any) -> str:
    return os.path.normpath(os.fsdecode(path)).removeprefix("/")


def list_folder(_folder: object = ".") -> list[str]:
    names = {*ask("files"), *written}
    return sorted(name for name in names if written.get(name, b"") is not None)


def exists(path: Any, **_: object) -> bool:
    return name_of(path) in list_folder()


def no_such_file(path: Any) -> FileNotFoundError:
    return FileNotFoundError(errno.ENOENT, "No such file or directory", os.fspath(path))


def content_of(path: Any) -> bytes:
    name = name_of(path)
    if name in written:
        content = written[name]
    else:
        text = ask("file", name)
        content = None if text is None else text.encode(errors="replace")
    if content is None:
        raise no_such_file(path)
    return content


def remove(path: Any) -> None:
    if not exists(path):
        raise no_such_file(path)
    written[name_of(path)] = None


class MemoryFile(io.BytesIO):
    def __init__(self, path: Any, mode: str) -> None:
        self.name = name_of(path)
        self.open_mode = mode
        if "x" in mode and exists(path):
            raise FileExistsError(errno.EEXIST, "File exists", self.name)
        keeps_content = "r" in mode or ("a" in mode and exists(path))
        super().__init__(content_of(path) if keeps_content else b"")
        if "a" in mode:
            self.seek(0, io.SEEK_END)
        self.flush()

    def writable(self) -> bool:
        return "r" not in self.open_mode or "+" in self.open_mode

    def flush(self) -> None:
        if self.writable() and not self.closed:
            written[self.name] = self.getvalue()

    def close(self) -> None:
        self.flush()
        super().close()


def open_file(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    *more: Any,
    **named: Any,
) -> Any:
    if isinstance(file, int) or os.fsdecode(file).startswith(LIBRARY_FOLDERS):
        return real_open(file, mode, buffering, encoding, errors, newline, *more, **named)
    memory = MemoryFile(file, mode)
    if "b" in mode:
        return memory
    # A data file was decoded when it was added, whatever its encoding was then.
    is_data = memory.name not in written
    return io.TextIOWrapper(memory, "utf-8" if is_data else encoding, errors, newline)


def provide() -> None:
    builtins.open = io.open = open_file
    os.__dict__.update(listdir=list_folder, remove=remove, unlink=remove)
    os.path.__dict__.update(exists=exists, isfile=exists)
