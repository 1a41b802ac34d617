"""What the scripted builders make, two metres ahead of where they stand."""

from types import SimpleNamespace


def winch(mechanic):
    """A motor turns 8 teeth against 32, whose axle has a drum. A switch works it."""
    put, made = mechanic.put, SimpleNamespace()
    put("armour", (0, 0, 2))
    put("plate", (0, 0.5, 2))
    made.battery = put("battery", (-0.35, 0.55, 1.7))
    put("block", (-0.1, 0.55, 1.9))
    made.motor = put("motor", (-0.1, 0.75, 1.9), "Tip", "Tip")
    put("axle", (0.03, 0.92, 1.97))
    made.pinion = put("gear-08", (0.225, 0.86, 1.92))
    put("bearing-stand", (0.4, 0.55, 2.1), "Turn")
    made.axle = put("axle", (0.4, 1.0, 2.15))

    mechanic.click((0.55, 1.01, 2.12))
    mechanic.do("Resize")
    mechanic.pull(max(mechanic.builder.selecting.handles, key=lambda each: each.origin[0]), 0.3)
    made.wheel = put("gear-32", (0.225, 1.01, 2.12))
    made.drum = put("drum", (0.75, 1.01, 2.12))
    made.switch = put("switch", (-0.3, 0.55, 2.35))
    made.load = put("block", (0.75, 0, 2.2))
    made.hook = put("hook", (0.75, 0.2, 2.2))

    mechanic.do("Linker")
    for part in made.drum, made.hook, made.switch, made.motor:
        mechanic.click(mechanic.at(part))
    mechanic.do("Builder")
    mechanic.do_to(mechanic.at(made.motor), "Terminal")
    mechanic.choose("Speed", share=0.55)
    mechanic.choose("Reverse", "Close")
    mechanic.do_to(mechanic.at(made.motor), "Unfreeze")
    return made


def ship(mechanic):
    """Returns its seat. The thruster is on the back of that."""
    put = mechanic.put
    put("plate", (0, 0, 2))
    put("gun", (0.4, 0.05, 2))
    put("gyroscope", (-0.4, 0.05, 1.7))
    put("battery", (-0.45, 0.05, 2.3))
    seat = put("seat", (-0.05, 0.05, 2))
    put("thruster", (-0.05, 0.3, 2.3))
    return seat


def mill(mechanic):
    """What the coach leads to, without its signal. Returns the motor and the wheel."""
    mechanic.put("plate", (0, 0, 2))
    mechanic.put("battery", (-0.35, 0.05, 2))
    return mechanic.put("motor", (0.2, 0.05, 2)), mechanic.put("wheel-small", (0.2, 0.35, 2))
