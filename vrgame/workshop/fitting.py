"""Snapping what is made to go together: axles and sockets, and gears."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vrgame.content.workshop.design import Design
from vrgame.content.workshop.gearing import across
from vrgame.content.workshop.meshing import interleaved, meshing_pose
from vrgame.content.workshop.stock import Cut
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate, unrotate
from vrgame.maths.vector import RIGHT, UP, Vec, along, clamp, dot, length, sub, vec
from vrgame.workshop.draft import ends_among, taken
from vrgame.workshop.forms import forms_of
from vrgame.workshop.grid import FINE, STEP, grid_of, stepped
from vrgame.workshop.held import Held
from vrgame.workshop.picking import Hit, times
from vrgame.workshop.touching import FLUSH, PARALLEL
from vrgame.workshop.turns import QUARTER, rolled, squared

_FLIP = about(RIGHT, 2 * QUARTER)
_HUB = 0.5
"""Pointing within this share of a gear's radius stacks another on it, and does not mesh them."""
_GEAR_PULL = 0.08
"""From how far along an axle a gear is drawn into mesh."""
_AIMED = 0.8
"""The cosine within which a hand must hold an axle to a socket's line."""
_MOST_NEIGHBOURS = 4


@dataclass(frozen=True, eq=False)
class Fitting:
    """Its poses are the handle's."""

    held: Held
    design: Design
    hit: Hit
    fine: bool
    among: Table | None
    hand: Pose | None = None

    def pose(self) -> Pose | None:
        own, target = self.held.form, self._forms[self.design.parts["stock"][self.hit.part]]
        if own["is_rod"] and target["sockets"]:
            return self._into_socket()
        if self.held.stock.gear and (meshed := self._into_mesh()):
            return meshed
        if own["sockets"] and target["is_rod"]:
            return self._on_to_axle(self.hit.part, self.hand.position if self.hand else None)
        if own["sockets"] and own["is_round"] and (rod := self._axle_of(self.hit.part)) is not None:
            is_beside = abs(dot(self.hit.normal, self._axis(rod))) > _AIMED
            at = along(self.hit.point, self.hit.normal, FINE)
            return self._on_to_axle(rod, at) if is_beside else None
        return None

    def _into_socket(self) -> Pose | None:
        part, half = self.hit.part, float(self.held.part["size"][1]) / 2
        form = self._forms[self.design.parts["stock"][part]]
        sockets = [self._socket(part, each) for each in form["socket"][: form["sockets"]]]
        index = min(range(len(sockets)), key=lambda i: _apart(sockets[i].position, self.hit.point))
        socket, axis = sockets[index], rotate(sockets[index].orientation, UP)
        if self.hand and abs(dot(rotate(self.hand.orientation, UP), axis)) < _AIMED:
            return None
        owners, runs, depths, facing = self._in_line(socket)
        starts, ends = self._rods_in_line(socket)
        is_end = bool(form["socket"][index]["is_on_face"])
        if ((starts < FLUSH) & (ends > (FLUSH if is_end else -FLUSH))).any():
            return None
        out = dot(self.hit.normal, axis)
        depth = self._depth(part, axis)
        run = float(np.sign(out)) * (half - depth) if abs(out) > 0.5 else 0.0
        # As far as it reaches, it spans the other sockets in line, and seats in a motor's.
        shafts = np.flatnonzero((facing * runs < FLUSH) & (facing != 0) & (abs(runs) <= 2 * half))
        near = (facing == 0) & (abs(runs) + depths + depth <= 2 * half + FLUSH) & (owners != part)
        if is_end:
            run = half
        elif len(shafts):
            shaft = shafts[abs(runs[shafts]).argmin()]
            run = float(runs[shaft] + facing[shaft] * half)
        elif self.hand:
            run = stepped(dot(sub(self.hand.position, socket.position), axis), FINE)
        elif near.any():
            run = stepped(float(runs[near][abs(runs[near]).argmax()]) / 2, FINE)
        if not is_end and self.held.tips % 3 and not self.hand:
            run = (half - depth) * (1 if self.held.tips % 3 == 1 else -1)
        place = along(socket.position, axis, clamp(run, -half, half))
        return Pose(place, rolled(socket.orientation, self.held.quarters))

    def _on_to_axle(self, rod: int, at: Vec | None) -> Pose | None:
        held, half = self.held, float(self.design.parts["size"][rod, 1]) / 2
        line = Pose(self.design.pose(rod).position, grid_of(held.catalogue, self.design, rod))
        axis, socket = self._axis(rod), held.form["socket"][held.tips // 2 % held.form["sockets"]]
        own = Pose(times(socket["at"], vec(held.part["size"])), quat(socket["turn"]))
        run = dot(sub(at or self.hit.point, line.position), axis)
        turn = rolled(self._hanging(line, own), held.quarters)
        if self.hand:
            wished = (self.hand @ own).orientation
            if abs(dot(rotate(wished, UP), axis)) < _AIMED:
                return None
            turn = squared(wished, line.orientation)
        elif held.tips % 2:
            turn = multiply(turn, _FLIP)
        if socket["is_on_face"]:
            run = float(np.copysign(half, run))
            turn = multiply(turn, _FLIP) if dot(rotate(turn, UP), axis) * run > 0 else turn
            return Pose(along(line.position, axis, run), turn) @ own.inverse()
        depth = float(np.abs(rotate(own.orientation, UP)) @ held.part["size"]) / 2
        place = self._free_place(line, rod, run, depth)
        if place is None:
            return None
        pose = Pose(along(line.position, axis, place), turn) @ own.inverse()
        return self._drawn_into_mesh(pose, line, rod, depth) if held.stock.gear else pose

    def _hanging(self, line: Pose, socket: Pose) -> Quat:
        """The socket's orientation on the axle that has the part's +Z, its foot, lowest."""
        turns = [rolled(line.orientation, quarters) for quarters in range(4)]
        foot = unrotate(socket.orientation, (0.0, 0.0, 1.0))
        return min(turns, key=lambda turn: round(rotate(turn, foot)[1], 3))

    def _free_place(self, line: Pose, rod: int, run: float, depth: float) -> float | None:
        """On the axle's grid, or else flush with its end or with what is on it already."""
        half = float(self.design.parts["size"][rod, 1]) / 2
        most, (_, runs, depths, facing) = max(half - depth, 0.0), self._in_line(line)
        runs = runs - facing * depths
        edge = float(np.copysign(most, run))
        wanted = clamp(edge + stepped(run - edge, FINE if self.fine else STEP), -most, most)
        places = np.array([wanted, *(runs + depths + depth), *(runs - depths - depth)])
        is_free = (abs(places[:, None] - runs) > depths + depth - FLUSH).all(axis=1)
        places = places[is_free & (abs(places) < half + FLUSH)]
        return float(places[abs(places - run).argmin()]) if len(places) else None

    def _drawn_into_mesh(self, pose: Pose, line: Pose, rod: int, depth: float) -> Pose:
        catalogue, axis = self.held.catalogue, rotate(line.orientation, UP)
        rows = self._rows[self._is_gear[self.design.parts["stock"][self._rows]]]
        gaps = np.linalg.norm(self.design.parts["position"][rows] - pose.position, axis=1)
        gaps -= (self.design.parts["size"][rows].max(axis=1) + self.held.part["size"].max()) / 2
        for row in rows[np.argsort(gaps)[: min(_MOST_NEIGHBOURS, (gaps < _GEAR_PULL).sum())]]:
            other = self.design.parts[row]
            meshed = meshing_pose(catalogue, self._at(pose), other)
            if meshed and not self.fine and _apart(meshed.position, pose.position) < _GEAR_PULL:
                run = dot(sub(meshed.position, line.position), axis)
                place = self._free_place_at(line, rod, run, depth)
                turn = squared(meshed.orientation, pose.orientation)
                is_coaxial = abs(dot(rotate(turn, UP), axis)) > PARALLEL
                if place and is_coaxial:
                    there = self._at(Pose(place, turn))
                    if drawn := interleaved(catalogue, there, other):
                        return drawn
            if here := interleaved(catalogue, self._at(pose), other):
                return here
        return pose

    def _free_place_at(self, line: Pose, rod: int, run: float, depth: float) -> Vec | None:
        _, runs, depths, facing = self._in_line(line)
        is_free = (abs(run - runs + facing * depths) > depths + depth - FLUSH).all()
        is_on = abs(run) <= self.design.parts["size"][rod, 1] / 2
        return along(line.position, self._axis(rod), run) if is_free and is_on else None

    def _into_mesh(self) -> Pose | None:
        catalogue, part = self.held.catalogue, self.hit.part
        other, centre = self.design.parts[part], self.design.pose(part).position
        if not (gear := catalogue.stock[other["stock"]].gear):
            return None
        grid = grid_of(catalogue, self.design, part)
        x, y, z = unrotate(grid, sub(self.hand.position if self.hand else self.hit.point, centre))
        radius = float(other["size"][0]) / 2
        if gear.cut is not Cut.RACK and length((x, 0.0, z)) < _HUB * radius:
            return None
        angle = stepped(float(np.arctan2(z, x)), QUARTER / (6 if self.fine else 1))
        start = np.cos(angle) * radius, stepped(y, STEP) or y * 1e-3, np.sin(angle) * radius
        turn = squared(self.hand.orientation, grid) if self.hand else grid
        guess = Pose(Pose(centre, grid).apply(vec(start)), turn)
        if not (pose := meshing_pose(catalogue, self._at(guess), other)):
            return None
        return self._on_waiting_axle(pose, other) or pose

    def _on_waiting_axle(self, pose: Pose, other: Row) -> Pose | None:
        """An axle that is at the right distance, on about that side, has the gear."""
        parts, axis = self.design.parts, rotate(pose.orientation, UP)
        rods = self._rows[self._forms["is_rod"][parts["stock"][self._rows]] != 0]
        offsets = parts["position"][rods] - pose.position
        is_parallel = np.abs(dot(rotate(parts["orientation"][rods].T, UP), axis)) > PARALLEL
        reaches = np.abs(offsets @ axis) < parts["size"][rods, 1] / 2
        aside = np.transpose(across(offsets.T, axis))
        gaps = np.where(is_parallel & reaches, np.linalg.norm(aside, axis=1), np.inf)
        reach = 0.8 * _apart(pose.position, vec(other["position"]))
        for index in np.argsort(gaps)[: min(_MOST_NEIGHBOURS, (gaps < reach).sum())]:
            there = Pose(vec(pose.position + aside[index]), pose.orientation)
            if meshed := interleaved(self.held.catalogue, self._at(there), other):
                return meshed
        return None

    def _in_line(self, line: Pose) -> tuple[Table, Table, Table, Table]:
        """Of the sockets on a line: whose each is, how far along, half its part's depth, and which
        way it faces if it is on a face."""
        parts, axis = self.design.parts, rotate(line.orientation, UP)
        rows = self._rows[self._forms["sockets"][parts["stock"][self._rows]] > 0]
        counts = self._forms["sockets"][parts["stock"][rows]]
        which, index = np.nonzero(np.arange(counts.max(initial=0)) < counts[:, None])
        rows = rows[which]
        turn, size = parts["orientation"][rows].T, parts["size"][rows]
        sockets = self._forms["socket"][parts["stock"][rows], index]
        offsets = np.transpose(rotate(turn, (sockets["at"] * size).T))
        offsets += parts["position"][rows] - line.position
        runs, own = offsets @ axis, np.transpose(unrotate(turn, axis))
        cosine = (own * np.transpose(rotate(sockets["turn"].T, UP))).sum(axis=1)
        on = (abs(cosine) > PARALLEL) & ((offsets**2).sum(axis=1) - runs**2 < FLUSH**2)
        depths = (np.abs(own) * size).sum(axis=1) / 2
        return rows[on], runs[on], depths[on], (np.sign(cosine) * sockets["is_on_face"])[on]

    def _rods_in_line(self, line: Pose) -> tuple[Table, Table]:
        """How far along a line each axle that is on it starts and ends."""
        parts, axis = self.design.parts, rotate(line.orientation, UP)
        rows = self._rows[self._forms["is_rod"][parts["stock"][self._rows]] != 0]
        offsets = parts["position"][rows] - line.position
        runs, half = offsets @ axis, parts["size"][rows, 1] / 2
        on = np.abs(dot(rotate(parts["orientation"][rows].T, UP), axis)) > PARALLEL
        on &= (offsets**2).sum(axis=1) - runs**2 < FLUSH**2
        return (runs - half)[on], (runs + half)[on]

    def _axle_of(self, part: int) -> int | None:
        pairs = self.design.attachments["parts"][ends_among(self.design, [part]) == 1].ravel()
        rods = pairs[self._forms["is_rod"][self.design.parts["stock"][pairs]] != 0]
        return next((int(rod) for rod in rods if rod in self._rows), None)

    def _socket(self, part: int, socket: Row) -> Pose:
        at = times(socket["at"], vec(self.design.parts["size"][part]))
        grid = grid_of(self.held.catalogue, self.design, part)
        return Pose(self.design.pose(part).apply(at), multiply(grid, quat(socket["turn"])))

    def _axis(self, part: int) -> Vec:
        return rotate(self.design.pose(part).orientation, UP)

    def _depth(self, part: int, axis: Vec) -> float:
        own = unrotate(self.design.pose(part).orientation, axis)
        return float(np.abs(own) @ self.design.parts["size"][part]) / 2

    def _at(self, pose: Pose) -> Row:
        part = taken(self.held.piece.parts, np.array([self.held.handle]))
        part["position"], part["orientation"] = pose.position, pose.orientation
        return part[0]

    @cached_property
    def _forms(self) -> Table:
        return forms_of(self.held.catalogue)

    @cached_property
    def _is_gear(self) -> Table:
        return np.array([each.gear is not None for each in self.held.catalogue.stock])

    @cached_property
    def _rows(self) -> Table:
        rows = self.design.rows
        return rows if self.among is None else rows[self.among.take(rows, mode="clip")]


def _apart(a: Vec, b: Vec) -> float:
    return length(sub(a, b))
