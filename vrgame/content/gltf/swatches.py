"""Says what a glTF model is made of at any point: its materials, with their textures sampled."""

import io
import re
import warnings
from functools import cache

import numpy as np
from PIL import Image

from vrgame.content.gltf.document import Document
from vrgame.content.gltf.schema import CLAMP, MIRROR, Map, Pbr, Sampler, Substance
from vrgame.content.mesh import MAX_EMISSION, Tint
from vrgame.content.modelling.packing import stuff_of
from vrgame.content.modelling.recipe import Material
from vrgame.maths.kernels import Table

MAX_SIDE = 4096
KEPT_SIDE = 512
"""Pictures are averaged down to this, since vertices could hold no more."""
FULL_EMISSION = 20.0
"""The light of an emissive factor of 1."""

_PLAIN = Substance(pbr=Pbr((0.3, 0.3, 0.3, 1.0), metallic_factor=0.0, roughness_factor=0.5))
_TINTS = (Tint.GLOW, Tint.TRIM, Tint.PAINT)


class Swatches:
    """The last is for triangles that name no material."""

    def __init__(self, document: Document) -> None:
        self._document, self._picture = document, cache(self._decode)
        self.substances = [*document.header.materials, _PLAIN]
        self.materials = [_material(substance) for substance in self.substances]
        self.clear = np.array([material.clear for material in self.materials])
        every = np.arange(len(self.materials))
        self.at(every, np.zeros((len(every), 2)), np.ones((len(every), 3)), 1.0)

    def at(self, coats: Table, uvs: Table, colours: Table, plate: float) -> Table:
        """The `STUFF` of points that have these materials, texture coordinates and colours."""
        stuff = stuff_of(self.materials, plate)[coats]
        stuff["colour"] *= colours
        for coat in np.unique(coats):
            mine, substance = coats == coat, self.substances[coat]
            own, uv, place = stuff[mine], uvs[mine], f"materials[{coat}]"
            own["colour"] *= _linear(self._texels(substance.pbr.base_color_texture, uv, place))
            finish = self._texels(substance.pbr.metallic_roughness_texture, uv, place)
            own["roughness"] *= finish[:, 1]
            own["metal"] *= 1.0 if self.clear[coat] else finish[:, 2]
            light = _linear(self._texels(substance.emissive_texture, uv, place))
            light *= substance.emissive_factor
            _kindle(own, light * substance.extensions.strength.emissive_strength * FULL_EMISSION)
            stuff[mine] = own
        return stuff

    def _texels(self, chosen: Map | None, uvs: Table, place: str) -> Table:
        document, header = self._document, self._document.header
        texture = document.entry(header.textures, chosen.index, place) if chosen else None
        if texture is None or texture.source is None:
            return np.ones((len(uvs), 3))
        document.entry(header.images, texture.source, place)
        picture, sampler = self._picture(texture.source), Sampler()
        if texture.sampler is not None:
            sampler = document.entry(header.samplers, texture.sampler, place)
        rows = _wrapped(uvs[:, 1], len(picture), sampler.wrap_t)
        return np.asarray(
            picture[rows, _wrapped(uvs[:, 0], picture.shape[1], sampler.wrap_s)] / 255
        )

    def _decode(self, index: int) -> Table:
        data, place = io.BytesIO(self._document.images[index]), f"images[{index}]"
        too_large = self._document.fault(
            place, f"larger than the limit of {MAX_SIDE} pixels a side"
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                picture: Image.Image = Image.open(data, formats=("PNG", "JPEG"))
            if max(picture.size) > MAX_SIDE:
                raise too_large
            picture = picture.convert("RGB")
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, SyntaxError, ValueError):
            raise self._document.fault(place, "not a whole PNG or JPEG picture") from None
        picture.thumbnail((KEPT_SIDE, KEPT_SIDE), Image.Resampling.BOX)
        return np.asarray(picture)


def _material(substance: Substance) -> Material:
    """A word in its name may tie it to the livery, or make it a canopy."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", substance.name).lower())
    red, green, blue, alpha = substance.pbr.base_color_factor
    passed = substance.extensions.clarity.transmission_factor
    return Material(
        colour=(red, green, blue),
        tint=next((tint for tint in _TINTS if tint.name.lower() in words), Tint.OWN),
        roughness=substance.pbr.roughness_factor,
        metal=substance.pbr.metallic_factor,
        glass="canopy" in words,
        translucent=max(passed, 1 - alpha if substance.alpha_mode == "BLEND" else 0.0),
    )


def _kindle(stuff: Table, light: Table) -> None:
    """A vertex has one colour, so where it gives off light it takes that light's."""
    peak = light.max(axis=1)
    lit = (peak > 0.5) & (stuff["tint"] != Tint.GLOW)
    stuff["colour"][lit] = light[lit] / peak[lit, None]
    stuff["emission"][lit] = np.minimum(peak[lit], MAX_EMISSION)


def _wrapped(at: Table, size: int, wrap: int) -> Table:
    within = at if wrap == CLAMP else 1 - abs(at % 2 - 1) if wrap == MIRROR else at % 1
    return np.asarray((within * size).clip(0, size - 1).astype(np.int64))


def _linear(codes: Table) -> Table:
    return np.where(codes > 0.04045, ((codes + 0.055) / 1.055) ** 2.4, codes / 12.92)
