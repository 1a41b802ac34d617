"""Faults of the player's files, as a menu shows them."""

import os

from vrgame import folders


def without_home(fault: str) -> str:
    return fault.removeprefix(f"{folders.home()}{os.sep}")
