"""Runs once, before the memory is copied: sets up imports, and loads what every job needs."""

import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType


class Library:
    """Imports from the host's copy of the library: source at first, and bytecode in a job."""

    folder = "/source/"

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            try:
                with open(self.folder + path, "rb", buffering=0) as file:
                    content = file.read()
            except OSError:
                continue
            is_package = path.endswith("/__init__.py")
            spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # pyright: ignore
            spec.has_location = True
            spec.loader_state = self.code_of(content, path)
            return spec
        return None

    def code_of(self, content: bytes, path: str) -> CodeType:
        if self.folder == "/source/":
            return compile(content, path, "exec", optimize=2)
        return marshal.loads(content)

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(module.__spec__.loader_state, vars(module))


library = Library()
sys.meta_path[-1] = library
# Without its C version, `functools.cache` recurses as deep as any other Python function.
del vars(__import__("_functools"))["_lru_cache_wrapper"]
for name in ("bisect", "collections", "functools", "heapq", "math", "harness.commands"):
    __import__(name)
library.folder = "/compiled/"
sys.modules["harness.commands"].prepare()
