"""Measures rovers with each assist on and off, and prints the tables of docs/wheels.md."""

from collections.abc import Callable, Iterator

from tests.workshop import trials
from tests.workshop.plots import country
from vrgame.content.footing import Footing
from vrgame.frame.commands import Assists

MOON, TINY = 1.62, 0.05
Trial = tuple[Assists, str, Callable[[int], str]]


def main() -> None:
    print("| assist | trial | on | off |\n| --- | --- | --- | --- |")
    for assist, title, measure in _trials():
        name = str(assist.name).lower().replace("_", " ")
        print(f"| {name} | {title} | {measure(0)} | {measure(assist)} |", flush=True)
    print("\n| surface | theory | stops in | without traction control |\n| --- | --- | --- | --- |")
    for footing in Footing.ROAD, Footing.ROCK, Footing.SAND, Footing.GRASS, Footing.ICE:
        (on, theory), (off, _) = (trials.stopping(footing, each) for each in (0, Assists.TRACTION))
        cells = (f"{metres:.1f} m ({metres / theory - 1:+.0%})" for metres in (on, off))
        print(f"| {footing.name.lower()} | {theory:.1f} m | {' | '.join(cells)} |")
    print("\n| ballast | full lock at 20 m/s | tilt |\n| --- | --- | --- |")
    for ballast in None, (1500.0, 0.3), (1500.0, 1.2), (1500.0, 2.2):
        tilt, _, turn = trials.full_lock(speed=20, ballast=ballast, throttle=0.1)
        load = "{:,.0f} kg, {} m up".format(*ballast) if ballast else "none"
        print(f"| {load} | {turn:.1f} m/s² | {tilt:.1f}° |")


def _trials() -> Iterator[Trial]:
    def creep(off: int) -> str:
        metres = max(trials.creep(600, off, heading, awake=True) for heading in (0, 90))
        return f"{1000 * metres:,.2f} mm"

    def locked(off: int, **how: object) -> str:
        return "tilts {:.0f}°, slides {:.0f}°, turns at {:.1f} m/s²".format(
            *trials.full_lock(off, **how)  # type: ignore[arg-type]
        )

    def dropped(off: int, **build: object) -> str:
        gap, jolt, rebound = trials.drop(off, **build)  # type: ignore[arg-type]
        return f"belly {100 * gap:.0f} cm clear, {jolt:.0f} g, rebounds {100 * rebound:.0f} cm"

    def ridden(found: tuple[float, float]) -> str:
        return "in the air {:.0%}, jolts of {:.1%}".format(*found)

    earth, heavy = country("earth", 48.5, 2.0), (2500.0, 0.5)
    static, landing = Assists.STATIC_FRICTION, Assists.LANDING
    yield static, "creep in ten minutes on 20°, kept awake", creep
    yield static, "turning circle, over its geometry", lambda o: f"{trials.turning_circle(o):.3f}"
    yield Assists.SMOOTHING, "50 m/s on a flat mesh", lambda o: ridden(trials.hop(o))
    yield (
        Assists.SMOOTHING,
        "10 m/s over Earth's fields",
        lambda o: ridden(trials.ride(trials.on_ground(earth, 40, 0), earth, 10, o, 5)),
    )
    for assist in Assists.NARROW_STEERING, Assists.LOW_CENTRE, Assists.TRACTION:
        yield assist, "full lock at 70 m/s", locked
        yield assist, "the same, top-heavy", lambda o: locked(o, ballast=trials.TALL)
    yield landing, "a 5 m drop", dropped
    yield landing, "the same with 2.5 t", lambda o: dropped(o, ballast=heavy)
    yield (
        landing,
        "and eight wheels",
        lambda o: dropped(o, ballast=heavy, axles=(-1.2, -0.4, 0.4, 1.2)),
    )
    yield Assists.POISE, "tilt after 1.5 s of flight", lambda o: f"{trials.tumble(o):.0f}°"
    yield (
        Assists.REVERSE_GUARD,
        "speed backwards, a second after a stop",
        lambda o: f"{abs(trials.overrun(o)):.1f} m/s",
    )
    for title, gravity, load in ("on the Moon", MOON, None), ("with 2.5 t", 9.81, heavy):
        yield (
            Assists.LEVELLING,
            f"sag {title}",
            lambda o, g=gravity, b=load: f"{100 * trials.sag(g, o, b):.0f} cm",  # type: ignore[misc]
        )
    for title, gravity in ("the Moon", MOON), ("0.05 m/s²", TINY):
        yield (
            Assists.DOWNFORCE,
            f"speed after 3 s on {title}",
            lambda o, g=gravity: f"{trials.sprint(g, o):.1f} m/s",  # type: ignore[misc]
        )
    yield Assists.ALL, "full lock at 70 m/s", locked


if __name__ == "__main__":
    main()
