"""Kit mode: a blueprint is put together by hand, a stage at a time.

Progress is read from which of its parts exist, so an undo or a destroyed part takes it back.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec
from vrgame.workshop import attaching, copies
from vrgame.workshop.berths import berth_at
from vrgame.workshop.draft import ATTACHMENTS, LINKS, PARTS, Draft, Rows, ends_among, marked, taken
from vrgame.workshop.editor import Editor
from vrgame.workshop.focus import Kit
from vrgame.workshop.refusal import Refused

_IN_PLACE = 1e-6


@dataclass(frozen=True, eq=False)
class Progress:
    """A kit as it stands. Rows are the plan's."""

    kit: Kit
    catalogue: Catalogue

    @cached_property
    def missing(self) -> Table:
        return np.flatnonzero(self.kit.built < 0)

    @cached_property
    def stages(self) -> list[int]:
        """The numbers that the plan uses, in order."""
        return np.flatnonzero(np.bincount(self.kit.plan.parts["stage"])).tolist()

    @cached_property
    def stage(self) -> int | None:
        """The first that lacks a part. None when the kit is finished."""
        stages = self.kit.plan.parts["stage"][self.missing]
        return int(stages.min()) if len(stages) else None

    @cached_property
    def wanted(self) -> Table:
        """What this stage still lacks, in the order to hand it out: first what has something to
        be attached to."""
        plan = self.kit.plan
        rows = self.missing[plan.parts["stage"][self.missing] == self.stage]
        built = np.flatnonzero(self.kit.built >= 0)
        is_held = marked(len(plan.parts), plan.attachments["parts"][ends_among(plan, built) == 1])
        return np.take(rows, np.argsort(~is_held[rows], kind="stable"))

    @cached_property
    def ghosts(self) -> Table:
        """The `PART` rows of `wanted`, to be drawn at `yard_from_plan`."""
        return taken(self.kit.plan.parts, self.wanted)

    def piece(self, row: int) -> Design:
        """One part to hold, at the origin."""
        part = taken(self.kit.plan.parts, np.array([row]))
        part["position"], part["orientation"] = Pose().position, Pose().orientation
        return Design(part)

    def alike(self, piece: Design) -> Table:
        """Those of `wanted` that this part could be."""
        if len(piece.rows) != 1:
            return self.wanted[:0]
        part, ghosts = piece.parts[piece.rows[0]], self.ghosts
        is_same_size = (np.abs(ghosts["size"] - part["size"]) < _IN_PLACE).all(axis=1)
        rows: Table = self.wanted[(ghosts["stock"] == part["stock"]) & is_same_size]
        return rows

    def yard_from_plan(self, design: Design) -> Pose:
        """It follows the heaviest part built, should that be moved or let go."""
        if self._anchor is None:
            return self.kit.yard_from_plan
        anchor = self._anchor
        return design.pose(self.kit.built[anchor]) @ self.kit.plan.pose(anchor).inverse()

    def ghost_at(
        self, design: Design, piece: Design, start: Vec, direction: Vec, reach: float
    ) -> int | None:
        """The ghost for this part that a ray is on or passes near. For a hand, `reach` is 0."""
        if not len(rows := self.alike(piece)):
            return None
        back, ghosts = self.yard_from_plan(design).inverse(), taken(self.kit.plan.parts, rows)
        start, direction = back.apply(start), Pose(orientation=back.orientation).apply(direction)
        found = berth_at(self.catalogue, ghosts, start, direction, reach)
        return None if found is None else int(rows[found])

    @cached_property
    def _anchor(self) -> int | None:
        masses = np.where(self.kit.built >= 0, self.catalogue.masses(self.kit.plan.parts), -1.0)
        return int(masses.argmax()) if masses.max() >= 0 else None


_progress = lru_cache(maxsize=1)(Progress)


def progress(editor: Editor) -> Progress | None:
    """The same object for as long as the same parts are built."""
    return _progress(editor.focus.kit, editor.catalogue) if editor.focus.kit else None


def start_kit(editor: Editor, title: str, plan: Design, yard_from_plan: Pose) -> None:
    if not len(plan.rows):
        raise Refused(Phrase("That blueprint has no parts"))
    plan = copies.extracted(plan, plan.rows)
    with editor.drafting(Phrase("Start a kit")):
        editor.refocus(kit=Kit(title, plan, yard_from_plan, np.full(len(plan.parts), -1, np.int32)))


def end_kit(editor: Editor) -> None:
    """What has been built stays."""
    with editor.drafting(Phrase("Put the kit away")):
        editor.refocus(kit=None)


def fit(editor: Editor, rows: Rows | None = None) -> Table:
    """Build these of `wanted`, or all of it, with the plan's settings, attachments and links.
    Whatever has strayed from the plan goes back. Returns the new parts."""
    if (now := progress(editor)) is None:
        raise Refused(Phrase("No kit is being built"))
    rows = now.wanted if rows is None else np.unique(np.asarray(rows, np.int64))
    if not np.isin(rows, now.wanted).all():
        raise Refused(Phrase("That part belongs to another stage"))
    with editor.drafting(Phrase("Fit a part of the kit")) as draft:
        plan, built = carried(now.kit.plan, now.yard_from_plan(editor.design)), now.kit.built.copy()
        strays = _put_back(draft, editor.catalogue, plan, built)
        built[rows] = draft.add(PARTS, taken(plan.parts, rows))
        fresh, is_built = marked(len(built), np.concatenate([rows, strays])), built >= 0
        pairs = plan.attachments["parts"]
        due = np.flatnonzero(is_built[pairs].all(axis=1) & fresh[pairs].any(axis=1))
        attachments = taken(plan.attachments, due)
        attachments["parts"] = built[attachments["parts"]]
        draft.add(ATTACHMENTS, attachments)
        _link(draft, plan, built, marked(len(built), rows))
        editor.refocus(kit=replace(now.kit, built=built))
    return built[rows]


def _put_back(draft: Draft, catalogue: Catalogue, plan: Design, built: Table) -> Table:
    """Returns the plan's rows that had strayed, whose attachments are to be made again."""
    rows = np.flatnonzero(built >= 0)
    attaching.freeze(draft, catalogue, built[rows])
    design, has_strayed = draft.design, np.zeros(len(rows), np.bool_)
    now, wanted = taken(design.parts, built[rows]), taken(plan.parts, rows)
    for field in "position", "size":
        has_strayed |= ((now[field] - wanted[field]) ** 2).sum(axis=1) > _IN_PLACE**2
    has_strayed |= np.abs((now["orientation"] * wanted["orientation"]).sum(axis=1)) < 1 - 1e-12
    strays = rows[has_strayed]
    if len(strays):
        draft.remove(ATTACHMENTS, np.flatnonzero(ends_among(design, built[strays])))
        for field in "position", "orientation", "size":
            draft.parts[field][built[strays]] = plan.parts[field][strays]
    return strays


def _link(draft: Draft, plan: Design, built: Table, is_new: Table) -> None:
    pairs = np.stack([plan.links["source"], plan.links["target"]], axis=1)
    due = np.flatnonzero((built[pairs] >= 0).all(axis=1) & is_new[pairs].any(axis=1))
    links = taken(plan.links, due)
    links["source"], links["target"] = built[pairs[due]].T
    there = draft.design.links
    taken_over = (there["state"] != 0) & np.isin(there["target"], links["target"])
    draft.remove(LINKS, np.flatnonzero(taken_over))
    draft.add(LINKS, links)
