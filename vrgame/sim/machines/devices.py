"""The devices of every yard, in the order in which they act."""

from vrgame.sim.machines.device import Device
from vrgame.sim.machines.drive.drive import Drive
from vrgame.sim.machines.flight.cab import Cab
from vrgame.sim.machines.flight.flight import Flight
from vrgame.sim.machines.grabbing import Grabber
from vrgame.sim.machines.knocks import Knocks
from vrgame.sim.machines.righting import Righting
from vrgame.sim.machines.wheels.controls import Controls
from vrgame.sim.machines.wheels.wheels import Wheels

DEVICES: tuple[type[Device], ...] = (
    Cab,
    Controls,
    Drive,
    Flight,
    Wheels,
    Grabber,
    Knocks,
    Righting,
)
