"""`vrgame planet`: makes a planet's map from a picture."""

import re
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from vrgame import folders
from vrgame.errors import BadInputError

WIDTHS = range(64, 8193, 2)


def planet(
    image: Annotated[Path, Parameter(help="JPEG, PNG or TIFF, of up to 150 million pixels.")],
    /,
    *,
    out: Annotated[Path, Parameter(help="A .png file. Its preview is NAME-globe.png.")],
    crop: Annotated[str | None, Parameter(help="LEFT,TOP,WIDTH,HEIGHT, in pixels.")] = None,
    clouds: Annotated[Path | None, Parameter(help="A picture of cloud on black.")] = None,
    haze: Annotated[float, Parameter(help="From 0, clear, to 1.")] = 0.0,
    width: Annotated[int, Parameter(help="Of the map, which is half as high.")] = 2048,
) -> None:
    """Turn a satellite picture into a 2:1 planet map, which a system file can name."""
    if out.suffix.lower() != ".png":
        raise BadInputError(f"{out}: a map's name must end in .png")
    if not 0 <= haze <= 1:
        raise BadInputError(f"--haze {haze}: give from 0 to 1")
    if width not in WIDTHS:
        raise BadInputError(f"--width {width}: give an even number, {WIDTHS[0]} to {WIDTHS[-1]}")
    globe = out.with_stem(f"{out.stem}-globe")
    for written in filter(Path.exists, (out, globe)):
        if any(read and read.exists() and read.samefile(written) for read in (image, clouds)):
            raise BadInputError(f"{written}: is a picture to be read; give another --out")
    from vrgame.content.mapmaking.photographs import Crop, read_photograph
    from vrgame.content.mapmaking.planet import planet_map
    from vrgame.content.mapmaking.preview import preview

    with folders.output(out) as map_file, folders.output(globe) as globe_file:
        ground = read_photograph(image, None if crop is None else Crop(*_numbers(crop)))
        if ground.mode == "RGBA" and not ground.getbbox():
            raise BadInputError(f"{image}: all of it is transparent")
        made = planet_map(ground, read_photograph(clouds) if clouds else None, haze, width)
        made.save(map_file, "PNG")
        preview(made).save(globe_file, "PNG")
    print(f"Wrote {out} and {globe}", file=sys.stderr)


def _numbers(crop: str) -> list[int]:
    numbers = re.split(r"\s*,\s*|\s+", crop.strip())
    if len(numbers) != 4 or not all(re.fullmatch(r"[0-9]{1,9}", each) for each in numbers):
        raise BadInputError(f"--crop {crop!r}: expected LEFT,TOP,WIDTH,HEIGHT, such as 0,0,800,600")
    return [int(each) for each in numbers]
