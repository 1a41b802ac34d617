"""What most would write: a node for each thing in Panda3D's scene graph, moved by its Bullet."""

from dataclasses import dataclass
from typing import Any

from panda3d import bullet, core

from benchmarks import battle as rules
from benchmarks import meshes, stage
from benchmarks.battle import SIZE, TICK, Battle, Floats


@dataclass(slots=True)
class _Ship:
    node: Any
    body: Any
    muzzle: Any


@dataclass(slots=True)
class _Bolt:
    node: Any
    shooter: _Ship
    stride: float
    step: Any
    life: float


class Plain:
    def __init__(self, battle: Battle) -> None:
        self.hits = 0
        self.stage = stage.Stage(battle.ships[0], instanced=False)
        self._world = bullet.BulletWorld()
        self._world.force_update_all_aabbs = False  # The rocks never move.
        self._add_rocks(battle.rocks)
        self._ships = self._add_ships(battle)
        self._bolts = self._add_bolts(battle)

    def frame(self) -> None:
        push = rules.THRUST * TICK
        for ship in self._ships:
            ship.body.apply_central_impulse(ship.node.get_quat().get_forward() * push)
        self._world.do_physics(TICK, 0)
        cast = self._world.ray_test_closest
        for bolt in self._bolts:
            start = bolt.node.get_pos()
            end = start + bolt.step
            struck = cast(start, end).has_hit()
            self.hits += struck
            bolt.life -= TICK
            if struck or bolt.life <= 0.0:
                _fire_again(bolt)
            else:
                bolt.node.set_pos(end)
        self.stage.draw()

    def contacts(self) -> int:
        return sum(manifold.get_num_manifold_points() > 0 for manifold in self._world.manifolds)

    def hide_all_ships_but_the_first(self) -> None:
        for ship in self._ships[1:]:
            ship.node.hide()

    def _add_rocks(self, rocks: Floats) -> None:
        """They are drawn as one flattened mesh, and their bodies stay out of the scene graph."""
        group, model = self.stage.group(stage.ROCK_COLOUR), core.NodePath(meshes.rock())
        field = core.NodePath("rocks")
        for pose in rocks:
            body = bullet.BulletRigidBodyNode("rock")
            body.add_shape(bullet.BulletSphereShape(pose[SIZE]))
            stage.put(core.NodePath(body), pose)
            self._world.attach(body)
            drawn = model.copy_to(field)
            stage.put(drawn, pose)
            drawn.set_scale(pose[SIZE])
        field.flatten_strong()
        field.reparent_to(group)

    def _add_ships(self, battle: Battle) -> list[_Ship]:
        group, ships = self.stage.group(stage.SHIP_COLOUR), []
        kinds = {size: _kind_of_ship(size) for size in set(battle.ships[:, SIZE].tolist())}
        starts = zip(battle.ships, battle.ship_velocities, battle.ship_spins, strict=True)
        for pose, velocity, spin in starts:
            size = float(pose[SIZE])
            model, capsule = kinds[size]
            body = bullet.BulletRigidBodyNode("ship")
            body.add_shape(capsule)
            body.mass, body.linear_damping, body.deactivation_enabled = 1.0, rules.DRAG, False
            body.linear_velocity, body.angular_velocity = core.Vec3(*velocity), core.Vec3(*spin)
            node = group.attach_new_node(body)
            stage.put(node, pose)
            model.copy_to(node)
            self._world.attach(body)
            ships.append(_Ship(node, body, core.Point3(0.0, 0.0, -size - rules.CLEARANCE)))
        return ships

    def _add_bolts(self, battle: Battle) -> list[_Bolt]:
        group, model = self.stage.group(stage.BOLT_COLOUR), _sized(meshes.bolt(), rules.BOLT_SIZE)
        group.hide(stage.SUNLIGHT)
        bolts = []
        strides, lives = (battle.bolt_speeds * TICK).tolist(), battle.bolt_lives.tolist()
        for i, (pose, stride, life) in enumerate(zip(battle.bolts, strides, lives, strict=True)):
            node, shooter = model.copy_to(group), self._ships[i % len(self._ships)]
            stage.put(node, pose)
            bolts.append(_Bolt(node, shooter, stride, node.get_quat().get_forward() * stride, life))
        return bolts


def _fire_again(bolt: _Bolt) -> None:
    ship = bolt.shooter
    turn = ship.node.get_quat()
    bolt.node.set_pos_quat(ship.node.get_pos() + turn.xform(ship.muzzle), turn)
    bolt.step, bolt.life = turn.get_forward() * bolt.stride, rules.BOLT_LIFE


def _kind_of_ship(size: float) -> tuple[Any, Any]:
    capsule = bullet.BulletCapsuleShape(
        size * rules.GIRTH, 2 * size * (1 - rules.GIRTH), bullet.ZUp
    )
    return _sized(meshes.ship(), size), capsule


def _sized(model: core.GeomNode, size: float) -> Any:
    """Scaled in its vertices, which spares each copy a transform."""
    node = core.NodePath(model)
    node.set_scale(size)
    node.flatten_light()
    return node
