"""Which holograms a level has besides the flight instruments."""

from vrgame.app.session import Session
from vrgame.modes.fixtures import Fixture, Fixtures


def fixtures_of(session: Session) -> Fixtures:
    each: list[Fixture] = []
    return Fixtures(each if session.latest.journey else ())
