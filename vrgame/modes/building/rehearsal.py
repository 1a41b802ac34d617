"""Does once, while loading, whatever is slow the first time that a builder does it."""

from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.gearing import gears_of, pairs_among
from vrgame.maths.pose import Pose
from vrgame.workshop import rehearsal


def rehearse(catalogue: Catalogue) -> None:
    rehearsal.rehearse(catalogue)
    design = Design(catalogue.new_part(catalogue.names[0], Pose()))
    assess(catalogue, design, 0)
    pairs_among(gears_of(catalogue, design.parts))
