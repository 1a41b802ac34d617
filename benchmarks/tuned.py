"""The fastest stack found: Rapier driven from Python, and Panda3D instanced by hand.

Rapier's binding has no bulk calls, so each ship and bolt costs one. `map` makes them with no
bytecode in between, and plain tuples are the arguments that it converts fastest.
"""

from collections import deque
from collections.abc import Iterator
from itertools import compress, count, repeat
from typing import Any

import numpy as np
import rapier3d
from panda3d import core

from benchmarks import battle as rules
from benchmarks import meshes, stage
from benchmarks.battle import PLACE, SIZE, TICK, TURN, Battle, Floats, headings

_HEADER = 2
"""Words before the quaternion and position in a serialised pose."""


class Tuned:
    def __init__(self, battle: Battle) -> None:
        self.hits = 0
        self._world = _world()
        starts = zip(battle.ships, battle.ship_velocities, battle.ship_spins, strict=True)
        self._bodies = [self._add_ship(*start) for start in starts]
        for rock in battle.rocks:
            ball = rapier3d.Collider.ball(float(rock[SIZE]))
            self._world.add_collider(ball.translation(rock[PLACE]))
        self._ships, self._bolts = battle.ships.copy(), battle.bolts.copy()
        self._strides, self._lives = battle.bolt_speeds[:, None] * TICK, battle.bolt_lives.copy()
        self._steps = headings(self._bolts) * self._strides
        self._paths = list(_tuples(self._steps))

        self.stage = stage.Stage(battle.ships[0], instanced=True)
        _Flock(self.stage.group(stage.ROCK_COLOUR, meshes.rock()), battle.rocks)
        self._drawn_ships = _Flock(self.stage.group(stage.SHIP_COLOUR, meshes.ship()), self._ships)
        self._drawn_bolts = _Flock(self.stage.group(stage.BOLT_COLOUR, meshes.bolt()), self._bolts)
        self._drawn_bolts.node.hide(stage.SUNLIGHT)

    def frame(self) -> None:
        self._fly()
        self._shoot()
        self._drawn_ships.upload()
        self._drawn_bolts.upload()
        self.stage.draw()

    def contacts(self) -> int:
        return sum(pair.has_any_active_contact for pair in self._world.narrow_phase.contact_pairs())

    def hide_all_ships_but_the_first(self) -> None:
        self._drawn_ships.node.set_instance_count(1)

    def _fly(self) -> None:
        pushes = _tuples(headings(self._ships) * (rules.THRUST * TICK))
        deque(map(rapier3d.RigidBody.apply_impulse, self._bodies, pushes), maxlen=0)
        self._world.step()
        # Serialising a pose is three times as fast as reading its numbers.
        poses = b"".join([body.position.to_bytes() for body in self._bodies])
        words = np.frombuffer(poses, np.float32).reshape(len(self._bodies), -1)
        self._ships[:, :SIZE] = words[:, _HEADER:]

    def _shoot(self) -> None:
        rays = map(rapier3d.Ray, _tuples(self._bolts[:, PLACE]), self._paths)
        casts = map(self._world.query_pipeline.cast_ray, rays, repeat(1.0), repeat(True))
        struck = list(compress(count(), casts))
        self.hits += len(struck)
        self._bolts[:, PLACE] += self._steps
        self._lives -= TICK
        self._lives[struck] = 0.0
        self._fire_again(np.flatnonzero(self._lives <= 0.0))

    def _fire_again(self, spent: Any) -> None:
        shooters = self._ships[spent % len(self._ships)]
        aims = headings(shooters)
        self._bolts[spent, TURN] = shooters[:, TURN]
        muzzles = aims * (shooters[:, SIZE, None] + rules.CLEARANCE)
        self._bolts[spent, PLACE] = shooters[:, PLACE] + muzzles
        self._steps[spent], self._lives[spent] = aims * self._strides[spent], rules.BOLT_LIFE
        for bolt, step in zip(spent.tolist(), _tuples(self._steps[spent]), strict=True):
            self._paths[bolt] = step

    def _add_ship(self, pose: Floats, velocity: Floats, spin: Floats) -> Any:
        (x, y, z, w), size = pose[TURN].tolist(), float(pose[SIZE])
        body = rapier3d.RigidBody.dynamic().can_sleep(False).gyroscopic_forces(False)
        body = body.position(rapier3d.Isometry3(pose[PLACE], rapier3d.Rotation3(w, x, y, z)))
        body = body.linvel(velocity).angvel(spin).linear_damping(rules.DRAG)
        capsule = rapier3d.Collider.capsule_z(size * (1 - rules.GIRTH), size * rules.GIRTH)
        return self._world.rigid_bodies[self._world.add_body(body, [capsule.mass(1.0)])]


class _Flock:
    """One model, drawn in one call at every row of a table of poses, with no culling."""

    def __init__(self, node: Any, poses: Floats) -> None:
        self.node, self._poses, self._texture = node, poses, core.Texture()
        kinds = core.Texture.T_float, core.Texture.F_rgba32, core.GeomEnums.UH_dynamic
        self._texture.setup_buffer_texture(poses.size // 4, *kinds)
        node.set_shader_input("poses", self._texture)
        node.set_instance_count(len(poses))
        node.node().set_bounds(core.OmniBoundingVolume())
        node.node().set_final(True)
        self.upload()

    def upload(self) -> None:
        np.frombuffer(self._texture.modify_ram_image(), np.float32)[:] = self._poses.ravel()


def _world() -> Any:
    """One thread, one solver pass and no swept collisions: the least CPU time."""
    world = rapier3d.PhysicsWorld(gravity=(0.0, 0.0, 0.0))
    world.set_num_threads(1)
    world.physics_pipeline.counters.disable()
    parameters = world.integration_parameters
    parameters.dt, parameters.num_solver_iterations, parameters.max_ccd_substeps = TICK, 1, 0
    return world


def _tuples(vectors: Floats) -> Iterator[tuple[float, float, float]]:
    return zip(*vectors.T.tolist(), strict=True)
