from tests.sim.voyage.conftest import home

__all__ = ["home"]
