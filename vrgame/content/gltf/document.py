"""Reads a glTF file and the files that it names, within its mod's folder and the limits of size."""

import base64
import hashlib
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

import msgspec

from vrgame.content.fields import Shelf
from vrgame.content.gltf.schema import Extensions, Header, Image
from vrgame.errors import BadInputError

MAX_BYTES = 64 << 20
"""Of the file and all that it names."""

T = TypeVar("T")

_UNDERSTOOD = {field.encode_name for field in msgspec.structs.fields(Extensions)}
_CHUNK = struct.Struct("<I4s")
_FIRST_CHUNK = 12


class Document:
    def __init__(self, path: Path) -> None:
        self.path, self._left, self._hash = path, MAX_BYTES, hashlib.sha256()
        text, inner = self._chunks(self._read(path, ""))
        try:
            self.header = header = msgspec.json.decode(text, type=Header)
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            raise self.fault("not glTF 2.0", str(error).replace("`", "'")) from None
        for name in sorted(set(header.extensions_required) - _UNDERSTOOD):
            raise self.fault("extensionsRequired", f"{name!r:.60} is not read; export without it")
        self.buffers = [
            inner if buffer.uri is None else self._named(buffer.uri, f"buffers[{i}]")
            for i, buffer in enumerate(header.buffers)
        ]
        self._spend(sum(view.byte_length for view in header.buffer_views) - self._held(), "")
        self.views = [self._view(i) for i in range(len(header.buffer_views))]
        self.images = [self._image(each, f"images[{i}]") for i, each in enumerate(header.images)]

    @property
    def digest(self) -> bytes:
        return self._hash.digest()

    def fault(self, place: str, cause: str) -> BadInputError:
        return BadInputError(": ".join(filter(None, (str(self.path), place, cause))))

    def entry(self, entries: Sequence[T], index: int, place: str) -> T:
        if index >= len(entries):
            raise self.fault(place, f"refers to entry {index} of a list of {len(entries)}")
        return entries[index]

    def _held(self) -> int:
        return sum(map(len, self.buffers))

    def _chunks(self, data: bytes) -> tuple[bytes, bytes]:
        """The JSON, and the buffer that a .glb holds."""
        if not data.startswith(b"glTF"):
            return data.removeprefix(b"\xef\xbb\xbf"), b""
        chunks, at = dict[bytes, bytes](), _FIRST_CHUNK
        while at < len(data) and len(chunks) < 2:
            size, kind = _CHUNK.unpack(data[at : at + _CHUNK.size].ljust(_CHUNK.size))
            start, at = at + _CHUNK.size, at + _CHUNK.size + size
            if at > len(data):
                raise self.fault(f"byte {len(data)}", "the file is cut short")
            chunks[kind] = data[start:at]
        return chunks.get(b"JSON", b""), chunks.get(b"BIN\0", b"")

    def _view(self, index: int) -> memoryview:
        view, place = self.header.buffer_views[index], f"bufferViews[{index}]"
        data = memoryview(self.entry(self.buffers, view.buffer, place))
        if view.byte_offset + view.byte_length > len(data):
            raise self.fault(place, "runs past the end of its buffer")
        return data[view.byte_offset :][: view.byte_length]

    def _image(self, image: Image, place: str) -> bytes | memoryview:
        if image.buffer_view is not None:
            return self.entry(self.views, image.buffer_view, place)
        return self._named(image.uri or "", place)

    def _named(self, uri: str, place: str) -> bytes:
        folder = self.path.absolute().parent
        mod = folder.parent if folder.name.lower() == Shelf.MODEL.value else folder
        try:
            if uri.startswith("data:"):
                return base64.b64decode(uri.partition(",")[2])
            # Anything with a scheme, a drive or a host is refused before the disk is asked.
            name = unquote(uri).replace("\\", "/")
            if ":" not in name and not name.startswith("/"):
                path = (folder / name).resolve()
                if path.is_relative_to(mod.resolve()):
                    return self._read(path, f"{place}: {uri!r:.80}")
        except (ValueError, OSError, RuntimeError):
            raise self.fault(place, f"{uri!r:.80} cannot be read") from None
        raise self.fault(place, f"{uri!r:.80} is not a file within the mod's folder")

    def _read(self, path: Path, place: str) -> bytes:
        if not path.is_file():
            raise self.fault(place, "no such file")
        try:
            self._spend(path.stat().st_size, place)
            data = path.read_bytes()
        except OSError as error:
            raise self.fault(place, str(error.strerror)) from None
        self._hash.update(data)
        return data

    def _spend(self, size: int, place: str) -> None:
        self._left -= max(size, 0)
        if self._left < 0:
            raise self.fault(place, f"larger than the limit of {MAX_BYTES >> 20} MiB in all")
