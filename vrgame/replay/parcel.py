"""The file that holds a recording or a save: a mark, a version, then MessagePack, deflated."""

import zlib
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from vrgame import folders
from vrgame.errors import BadInputError

MOST_BYTES = 128 << 20
"""Of the file, and of what it inflates to."""

T = TypeVar("T")


class Parcel(NamedTuple):
    """A kind of file. zlib's checksum shows any damage."""

    noun: str
    mark: bytes
    version: int

    def write(self, path: Path, packed: bytes) -> None:
        try:
            with folders.replacing(path) as file:
                file.write(self.mark + bytes([self.version]) + zlib.compress(packed))
        except OSError as error:
            raise BadInputError(f"{path}: cannot write the {self.noun}: {error.strerror}") from None

    def read(self, path: Path, schema: type[T]) -> T:
        try:
            with path.open("rb") as file:
                head = file.read(len(self.mark) + 1)
                if head[:-1] != self.mark:
                    raise BadInputError(f"{path}: not a {self.noun}")
                if head[-1] != self.version:
                    reads = f"this release reads format {self.version}"
                    raise BadInputError(f"{path}: {reads}, not {head[-1]}")
                return self.decode(path, self._inflate(path, file.read(MOST_BYTES + 1)), schema)
        except OSError as error:
            raise BadInputError(f"{path}: {error.strerror}") from None

    def decode(self, path: Path, data: bytes | msgspec.Raw, schema: type[T]) -> T:
        try:
            return msgspec.msgpack.decode(data, type=schema)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInputError(f"{path}: the {self.noun} is damaged: {error!r:.120}") from None

    def _inflate(self, path: Path, deflated: bytes) -> bytes:
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(deflated, MOST_BYTES + 1)
        except zlib.error:
            raise BadInputError(f"{path}: the {self.noun} is damaged") from None
        if max(len(data), len(deflated)) > MOST_BYTES:
            raise BadInputError(f"{path}: larger than the limit of {MOST_BYTES >> 20} MiB")
        if not inflater.eof:
            raise BadInputError(f"{path}: the {self.noun} is cut short")
        return data
