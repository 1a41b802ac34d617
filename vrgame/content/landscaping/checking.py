"""Finds the faults of a map that show only once its paths are measured."""

from pathlib import Path

from vrgame.content import reading
from vrgame.content.fields import FieldError, Shelf
from vrgame.content.landscaping.curves import STEP, curve_of
from vrgame.content.landscaping.layout import MOST_NODES
from vrgame.content.landscaping.mapfile import MapFile
from vrgame.content.landscaping.plan import plan_map
from vrgame.content.landscaping.standing import check_count
from vrgame.content.library import find
from vrgame.errors import BadInputError


def read_map(path: Path) -> MapFile:
    text = reading.read_text(path)
    file = reading.parse(text, MapFile, str(path))
    curves = {name: curve_of(each) for name, each in file.paths.items()}
    try:
        if sum(len(curve.points) for curve in curves.values()) > MOST_NODES:
            raise FieldError(("paths",), f"they come to over {MOST_NODES * STEP / 1000:.0f} km")
        plan_map(file, curves)
        check_count(file, curves)
    except FieldError as error:
        raise BadInputError(reading.locate(error, text, str(path))) from None
    return file


def load_map(name: str) -> MapFile:
    return read_map(find(Shelf.MAP, name))
