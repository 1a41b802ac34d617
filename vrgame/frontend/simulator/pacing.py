"""The beat of a simulated display."""

import math
import time


class Pacer:
    def __init__(self) -> None:
        self._shown = time.perf_counter()

    def wait(self, rate: float) -> float:
        """Until the last frame is shown. Gives the refresh at which the next one will be."""
        late = time.perf_counter() - self._shown
        if late < 0:
            time.sleep(-late)
        self._shown += max(math.floor(late * rate) + 1, 1) / rate
        return self._shown
