"""A planet's map from a picture of ground, one of clouds, and an amount of haze."""

from PIL import Image, ImageChops, ImageStat

from vrgame.content.mapmaking.wrapping import wrapped

HAZE = (196, 208, 224)
PALING = 0.4
"""How far the mean colour of a wholly hazy planet has gone to that."""
THICKEST = 0.85
"""The share of the contrast that a haze of 1 takes."""
SPREAD = 4
"""A hole is filled from a copy of the picture that is this many times smaller."""


def planet_map(
    ground: Image.Image, clouds: Image.Image | None, haze: float, width: int
) -> Image.Image:
    """Transparent ground takes the colour of what is round it, and transparent cloud is clear."""
    planet = Image.fromarray(wrapped(_filled(ground), width))
    if clouds:
        opaque = _laid_on(Image.new("RGB", clouds.size), clouds)
        planet = ImageChops.lighter(planet, Image.fromarray(wrapped(opaque, width)))
    mean = ImageStat.Stat(planet).mean
    veil = tuple(round(own + PALING * (pale - own)) for own, pale in zip(mean, HAZE, strict=True))
    return Image.blend(planet, Image.new("RGB", planet.size, veil), THICKEST * haze)


def _filled(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    if max(picture.size) == 1:
        return picture.convert("RGB")
    smaller = picture.reduce(SPREAD)
    # A texel that holds any of the picture counts whole, or a small island would fade away.
    smaller.putalpha(smaller.getchannel("A").point(lambda alpha: min(alpha * SPREAD**2, 255)))
    return _laid_on(_filled(smaller).resize(picture.size, Image.Resampling.BILINEAR), picture)


def _laid_on(behind: Image.Image, picture: Image.Image) -> Image.Image:
    behind.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return behind
