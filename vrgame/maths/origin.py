"""The floating origin, which keeps float32 positions small."""

from collections.abc import Callable

from vrgame.maths.vector import ZERO, Floats, Vec, length, sub, vec


class FloatingOrigin:
    """An origin that jumps to whatever it follows when that gets `chunk_size` away."""

    def __init__(self, chunk_size: float, position: Vec = ZERO) -> None:
        self.chunk_size = chunk_size
        self.position = position
        self.rebases = 0
        self._holders: list[Callable[[Vec], None]] = []

    def on_rebase(self, holder: Callable[[Vec], None]) -> None:
        """Have `holder` called with the vector to add to each local position that it keeps."""
        self._holders.append(holder)

    def follow(self, position: Floats) -> None:
        shift = sub(self.position, vec(position))
        if length(shift) >= self.chunk_size:
            self.position = vec(position)
            self.rebases += 1
            for holder in self._holders:
                holder(shift)

    def local(self, position: Floats) -> Vec:
        return sub(vec(position), self.position)
