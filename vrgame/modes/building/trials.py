"""A trial: a construction leaves the yard, to be flown in a skirmish."""

from vrgame.content.enclosures import Enclosure, enclose
from vrgame.content.language import tr
from vrgame.content.skirmish import OWN_SHIP
from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.blueprints import Blueprint, spell_blueprint
from vrgame.workshop.editor import Editor
from vrgame.workshop.refusal import Refused


def trial_of(editor: Editor, part: int) -> Enclosure:
    """A copy of that part's construction as it stands. Raises `Refused` if it cannot fly."""
    design = editor.copy(editor.construction([part]))
    worth = assess(editor.catalogue, design, int(design.rows[0]))
    if not worth.flies:
        raise Refused(worth.verdict)
    return enclose(OWN_SHIP, spell_blueprint(Blueprint(tr("Construction"), "", design)))
