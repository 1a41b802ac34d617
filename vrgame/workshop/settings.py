"""What can be changed while a construction runs: materials, paint, sliders, controls and links."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import LINK, PART, PLACED
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.workshop.draft import LINKS, Draft
from vrgame.workshop.refusal import Refused, require_within

MOST_STAGES = 999
PAINTED = 255

SIGNALLED = (
    *(Job.MOTOR, Job.SERVO, Job.PISTON, Job.BRAKE, Job.CLUTCH, Job.DIFFERENTIAL),
    *(Job.LIGHT, Job.THRUSTER, Job.GYROSCOPE, Job.GUN),
)
LINKABLE: dict[Job, tuple[Job, ...]] = {
    **dict.fromkeys((Job.SWITCH, Job.LEVER, Job.STEERING, Job.SEAT), SIGNALLED),
    Job.DRUM: (Job.HOOK,),
}
"""What a link can start at, and where it can then end."""


def set_material(draft: Draft, catalogue: Catalogue, parts: Table, name: str) -> None:
    if name not in catalogue.material_names:
        raise Refused(Phrase("There is no such material"))
    draft.parts["material"][parts] = catalogue.material_names.index(name)


def paint(draft: Draft, parts: Table, colour: tuple[int, int, int] | None) -> None:
    require_within(colour or 0, 0, 255)
    draft.parts["paint"][parts] = (*colour, PAINTED) if colour else 0


def set_slider(draft: Draft, catalogue: Catalogue, parts: Table, name: str, value: float) -> None:
    """Of those parts that have it, and as near as each one's range allows."""
    require_within(value, -1e13, 1e13)
    kinds, found = draft.parts["stock"][parts], False
    for kind in np.flatnonzero(np.bincount(kinds)).tolist():
        for slot, slider in enumerate(catalogue.stock[kind].slider):
            if slider.name == name:
                allowed = min(max(value, slider.least), slider.most)
                draft.parts["settings"][parts[kinds == kind], slot], found = allowed, True
    if not found:
        raise Refused(Phrase("There is no such slider"))


def set_text(draft: Draft, parts: Table, field: str, text: str) -> None:
    if not text.isprintable():
        raise Refused(Phrase("That has a character that cannot be shown"))
    if len(text.encode()) > PART[field].itemsize:
        raise Refused(Phrase("That is too long"))
    draft.parts[field][parts] = text.encode()


def link(draft: Draft, catalogue: Catalogue, source: int, targets: Table) -> None:
    """A target has one source, so this takes the place of any other."""
    jobs = catalogue.jobs[draft.design.parts["stock"]]
    if jobs[source] not in LINKABLE:
        raise Refused(Phrase("A link starts at a control, a seat or a drum"))
    if not np.isin(jobs[targets], LINKABLE[jobs[source]]).all():
        raise Refused(Phrase("Those two cannot be linked"))
    known = np.flatnonzero((draft.links["state"] != 0) & np.isin(draft.links["target"], targets))
    draft.links["source"][known] = source
    fresh = np.setdiff1d(targets, draft.links["target"][known])
    new = np.zeros(len(fresh), LINK)
    new["state"], new["source"], new["target"] = PLACED, source, fresh
    draft.add(LINKS, new)


def unlink(draft: Draft, parts: Table) -> None:
    links = draft.links
    ends = np.isin(links["source"], parts) | np.isin(links["target"], parts)
    draft.remove(LINKS, np.flatnonzero(ends))
