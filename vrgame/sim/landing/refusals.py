"""Why the gear, a hatch or the seat does not do as it was told."""

from vrgame.content.phrase import Phrase

NO_GEAR = Phrase("This ship has no landing gear")
GEAR_IN_USE = Phrase("The ship stands on its gear")
GEAR_IN_WARP = Phrase("Leave warp first")
TOO_STEEP = Phrase("Too steep to land")
NO_GROUND = Phrase("No firm ground to land on")
NO_ROOM = Phrase("No room to land here")
RISE = Phrase("Rise to lift off")
LEFT_BEHIND = Phrase("Come aboard first")
SHUTTING = Phrase("Shutting the hatches")
NOT_LANDED = Phrase("Land first")
NO_HATCH = Phrase("This ship has no such hatch")
ON_THE_RAMP = Phrase("Step off the ramp first")
FAR_FROM_SEAT = Phrase("Go to the seat first")
FETCH = Phrase("Press again to be fetched aboard")
SERVICED = Phrase("Rearmed and mended")
