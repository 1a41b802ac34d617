"""A mod's glTF models."""

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold

from tests.content.gltfs import CUBE, SQUARE, Gltf, matt, png, solid
from vrgame.app.check import check
from vrgame.content.fleet import compile_fleet
from vrgame.content.gltf import build, document
from vrgame.content.library import look_again
from vrgame.content.mesh import Tint
from vrgame.content.modelling.triangles import dots, spans
from vrgame.content.models import load_model
from vrgame.errors import BadInputError


@pytest.fixture
def models(home, monkeypatch):
    monkeypatch.setattr(build, "TEXTURE_TRIANGLES", 1500)
    monkeypatch.setattr(build, "SHADE_TRIANGLES", 0)
    return home / "mods" / "mine" / "models"


@pytest.fixture
def built(models):
    return lambda gltf: build.build_model(document.Document(gltf.save(models / "thing.glb")))


def one(shape=CUBE, material=None, **keys):
    gltf = Gltf()
    gltf.node(shape, material, **keys)
    return gltf


def drawn(model):
    return model.vertices[model.solid]


def test_another_exporters_file_is_a_ships_model_by_its_name(models):
    for folder, name, text in (
        ("parts", "crate", "title = 'Crate'\nmass = 10\nhull = 5\nmodel = 'crate'"),
        ("ships", "crate", "title = 'Crate'\nrole = 'rock'\npart = [{id = 'a', part = 'crate'}]"),
    ):
        (models.parent / folder).mkdir(parents=True)
        (models.parent / folder / f"{name}.toml").write_text(f"format = 1\n{text}")
    models.mkdir()
    trimesh.creation.box((2, 4, 4)).export(models / "Crate.glb")
    look_again()
    assert check(models / "Crate.glb") == "model"
    assert compile_fleet(("crate",)).tables.kinds[0]["radius"] == pytest.approx(3)


def test_nodes_place_their_children_and_a_mirrored_one_still_faces_outwards(built):
    gltf = Gltf()
    parent = gltf.node(translation=(10, 0, 0), rotation=(0, 0.5**0.5, 0, 0.5**0.5))
    gltf.node(CUBE, parent=parent, translation=(0, 0, 2), scale=(-4, 1, 1))
    vertices = drawn(built(gltf))
    points = vertices["position"]
    assert np.allclose([points.min(0), points.max(0)], [(11.5, -0.5, -2), (12.5, 0.5, 2)])
    assert (dots(spans(points.reshape(-1, 3, 3)), points[::3] - (12, 0, 0)) > 0).all()
    assert (dots(vertices["normal"], points - (12, 0, 0)) > 0).all()


def test_factors_become_the_vertices_finish(built):
    pbr = {"metallicFactor": 0.8, "roughnessFactor": 0.2}
    vertex = drawn(built(one(material=matt("", (0.25, 0.01, 1, 1), pbr=pbr))))[0]
    assert np.allclose(vertex["colour"], (127.5, 25.5, 255, Tint.OWN), atol=0.6)
    assert vertex["finish"].tolist() == [51, 204, 0, 0]
    strength = {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}
    lamp = drawn(built(one(material=matt(emissiveFactor=(0, 0.5, 0), extensions=strength))))[0]
    assert (lamp["colour"].tolist(), lamp["finish"][2]) == ([0, 255, 0, 0], 255)


@pytest.mark.parametrize(
    ("name", "tint"),
    [("HullPaint.001", "PAINT"), ("wing_trim", "TRIM"), ("Glow", "GLOW"), ("painter", "OWN")],
)
def test_a_word_in_a_materials_name_ties_it_to_the_livery(built, name, tint):
    assert drawn(built(one(material=matt(name))))[0]["colour"][3] == Tint[tint]


def test_a_texture_is_sampled_upright_into_faces_split_along_its_edges(built):
    gltf = Gltf()
    texture = gltf.texture(png([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (128, 128, 128)]]))
    gltf.node((SQUARE[0] * 0.99, SQUARE[1]), matt(pbr={"baseColorTexture": texture}))
    corners = drawn(built(gltf)).reshape(-1, 3)
    middles, areas = corners["position"].mean(axis=1), spans(corners["position"])[:, 2]
    wanted = np.array([(255, 0, 0), (0, 255, 0), (0, 0, 255), (118, 118, 118)])
    wanted = wanted[(middles[:, 0] > 0) + 2 * (middles[:, 1] < 0)]
    right = (abs(corners["colour"][..., :3] - wanted[:, None]) <= 1).all(axis=(1, 2))
    assert areas[right].sum() > 0.9 * areas.sum()


def test_alpha_is_see_through_and_a_sheet_can_have_two_sides(built):
    pane = built(one(SQUARE, matt("", (1, 0, 0, 0.2), alphaMode="BLEND", doubleSided=True)))
    assert (len(pane.solid), len(pane.glass)) == (0, 12)
    assert set(pane.vertices["finish"][:, 1]) == {204}
    assert len(built(one(CUBE, matt(doubleSided=True))).solid) == 36


def test_marked_nodes_are_the_collision_pieces_and_are_not_drawn(built):
    gltf = one()
    gltf.node(CUBE, name="Collide.001", scale=(6, 1, 1))
    model = built(gltf)
    assert [np.ptp(piece.points[:, 0]) for piece in model.pieces] == [6]
    assert np.ptp(drawn(model)["position"]) == 1


def test_it_has_baked_shade_and_levels_of_detail_that_keep_its_paint(built):
    gltf = one(solid(Manifold.sphere(1.0, 32)), matt("paint"))
    gltf.node(solid(Manifold.sphere(1.0, 32)), matt("trim"), translation=(2.02, 0, 0))
    model = built(gltf)
    x, openness = drawn(model)["position"][:, 0], drawn(model)["baked"][:, 0]
    assert openness[abs(x - 1) < 0.03].mean() < 0.8 * openness[x < 0].mean()
    assert len(model.coarser) >= 2
    assert len(model.coarser[-1].solid) <= 3 * 50
    for level in model.coarser:
        vertices = model.vertices[level.solid]
        assert set(vertices["colour"][vertices["position"][:, 0] < 0, 3]) == {Tint.PAINT}
        assert level.error < 0.6


def test_a_changed_texture_file_is_built_again(models):
    gltf = Gltf()
    gltf.node(SQUARE, matt(pbr={"baseColorTexture": gltf.texture(uri="../my%20skin.png")}))
    path, digests = gltf.save(models / "thing.gltf", uri="thing.bin"), set()
    (models / "thing.bin").write_bytes(gltf.data)
    for red in (0, 255):
        (models.parent / "my skin.png").write_bytes(png([[(red, 0, 0)]]))
        digests.add(document.Document(path).digest)
    assert len(digests) == 2
    assert load_model("thing").vertices["colour"][0, 0] == 255


@pytest.mark.parametrize("uri", ["../../a.bin", "..%2F..%2Fa.bin", "{}", "file:{}", "x:a.bin"])
def test_a_file_reads_nothing_outside_its_mod(models, uri):
    gltf, outside = one(), models.parent.parent / "a.bin"
    path = gltf.save(models / "thing.gltf", uri=uri.format(outside))
    outside.write_bytes(gltf.data)
    with pytest.raises(BadInputError, match=r"buffers\[0\]: .* not a file within the mod's folder"):
        check(path)


@pytest.mark.parametrize(
    ("key", "change", "told"),
    [
        ("nodes", {"children": [0]}, r"nodes\[0\]: has two parents, or is its own ancestor"),
        ("nodes", {"mesh": 7}, r"nodes\[0\]: refers to entry 7 of a list of 1"),
        ("nodes", {"scale": [1e9, 1, 1]}, "beyond the limit of 10000 m"),
        ("nodes", {"scale": [0, 0, 0]}, "no triangles"),
        ("nodes", {"scale": "big"}, r"Expected 'array.*nodes\[0\].scale"),
        ("accessors", {"count": 900_000}, "more than the limit of 200000 triangles"),
        ("accessors", {"count": 39}, "does not fit its bufferView"),
        ("bufferViews", {"byteLength": 9999}, "runs past the end"),
        ("images", {"bufferView": 1}, r"images\[0\]: not a whole PNG or JPEG"),
        ("textures", {"source": 3}, r"materials\[0\]: refers to entry 3"),
    ],
)
def test_a_fault_is_told_in_a_line(models, key, change, told):
    gltf = Gltf()
    gltf.node(CUBE, matt(emissiveTexture=gltf.texture(png([[(0, 0, 0)]]))))
    gltf.tree[key][-1] |= change
    with pytest.raises(BadInputError, match=rf"^[^\n]*thing.glb: [^\n]*{told}[^\n]*$"):
        check(gltf.save(models / "thing.glb"))


def test_what_is_too_large_cut_short_or_compressed_is_refused(models, monkeypatch):
    gltf, path = Gltf(), models / "thing.glb"
    gltf.node(CUBE, matt(emissiveTexture=gltf.texture(png(np.zeros((1, 4097, 3))))))
    with pytest.raises(BadInputError, match="limit of 4096 pixels"):
        check(gltf.save(path))
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(BadInputError, match="cut short"):
        check(path)
    gltf.tree["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    with pytest.raises(BadInputError, match=r"draco.* export without it"):
        check(gltf.save(path))
    monkeypatch.setattr(document, "MAX_BYTES", 100)
    with pytest.raises(BadInputError, match="larger than the limit"):
        check(path)


def test_a_recipe_cannot_use_one(models):
    one().save(models / "thing.glb")
    (models / "both.toml").write_text("format = 1\nshapes = [{ use = 'thing' }]")
    with pytest.raises(BadInputError, match="'thing' is a glTF model"):
        load_model("both")
