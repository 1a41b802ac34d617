"""Controls, links and batteries."""

import math
from dataclasses import replace

import msgspec
import pytest
from pytest import approx

from tests.sim.machines.benches import HEIGHT, RPM, Bench, gauge, spin, work
from tests.workshop.sketches import changed, edit, run
from vrgame.frame.commands import Fly, Sit, Work


def bench_of(*names: str) -> tuple[Bench, list[int]]:
    bench = Bench()
    return bench, [bench.add(n, (i - 3.0, 2.0, 0.0), on=bench.bed) for i, n in enumerate(names)]


def test_a_link_comes_before_a_control_and_that_before_idle() -> None:
    bench, (lever, linked, free) = bench_of("lever", "motor", "motor")
    bench.link(lever, linked)
    yard = bench.yard()
    edit(yard, changed(yard.design, [lever, linked, free], idle=(0.25, 1.0, -0.5)))
    for signals, expected in (
        ({}, [0.25, -0.5]),
        ({linked: -1.0, free: 0.75}, [0.25, 0.75]),
        ({lever: -1.0, free: 0.0}, [-1.0, -0.5]),
    ):
        works = work(yard, signals)
        assert [gauge(works, part)["signal"] for part in (linked, free)] == expected


def test_reversing_turns_a_motor_back_and_puts_a_brake_on() -> None:
    bench, (lever, *targets) = bench_of("lever", "motor", "brake")
    for target in targets:
        bench.link(lever, target)
    yard = bench.yard()
    edit(yard, changed(yard.design, targets, reversed=True))
    for signal, expected in (0.0, [0, 1]), (1.0, [-1, 0]), (-0.25, [0.25, 0.75]):
        works = work(yard, {lever: signal})
        assert [gauge(works, part)["signal"] for part in targets] == expected


def test_a_ring_of_links_carries_nothing() -> None:
    bench, ring = bench_of("lever", "switch", "lever")
    for i, source in enumerate(ring):
        bench.link(source, ring[i - 1])
    works = work(bench.yard(), dict.fromkeys(ring, 1.0), 0.1)
    assert not works.gauges["signal"].any()


def test_a_seat_works_only_its_own_construction() -> None:
    bench, (seat, wheel) = bench_of("seat", "steering-wheel")
    stranger = bench.add("steering-wheel", (0.0, 1.2, 3.0))
    yard = bench.yard()
    yard.takes(Sit(0, 0, seat))
    yard.takes(Fly(0, 0, (0.0, 0.0, -0.5), (0.0, -1.0, 0.0)))
    works = run(yard, 0.05)
    assert [gauge(works, part)["signal"] for part in (seat, wheel, stranger)] == [0.5, 1.0, 0.0]


@pytest.mark.parametrize(
    ("parts", "signals", "result"),
    [
        ((2,), (50.0,), 1.0),
        ((2,), (math.nan,), 0.0),
        ((2, 2), (1.0,), 0.0),
        ((-1, 3, 0, 10**30, 2), (1.0, 1.0, 1.0, 1.0, 0.5), 0.5),
    ],
)
def test_unsound_work_is_ignored(
    parts: tuple[int, ...], signals: tuple[float, ...], result: float
) -> None:
    bench, (lever,) = bench_of("lever")
    yard = bench.yard()
    yard.takes(Work(0, 0, parts, signals))
    assert gauge(run(yard, 0.05), lever)["signal"] == result


def test_without_a_battery_nothing_electric_works() -> None:
    bench = Bench(powered=False)
    bench.add("battery", (0.0, 1.1, 3.0))
    wheel = bench.shaft("wheel", (0.0, HEIGHT, 0.0))
    parts = bench.worker("motor", wheel), bench.add("lamp", (3.0, 2.0, 0.0), on=bench.bed, idle=1)
    works = run(bench.yard(), 0.2)
    assert spin(works, wheel) == approx(0, abs=1e-3)
    assert not any(gauge(works, p)["powered"] or gauge(works, p)["signal"] for p in parts)


def test_a_battery_runs_flat_by_the_work_done_and_recharges_frozen() -> None:
    bench = Bench()
    small = [msgspec.structs.replace(each, capacity=2000.0) for each in bench.catalogue.stock]
    bench.catalogue = replace(bench.catalogue, stock=tuple(small))
    wheel = bench.shaft("gear-24", (0.0, HEIGHT, 0.0))
    motor = bench.worker("motor", wheel, torque=200, speed=60)
    bench.worker("brake", wheel, torque=100)
    yard = bench.yard()
    joules = (1 - gauge(run(yard, 1.0), bench.battery)["load"]) * 2000
    assert 1.0 < joules / (100 * 60 * RPM) < 1.3
    flat = run(yard, 2.0)
    assert not gauge(flat, motor)["powered"]
    assert spin(flat, wheel) == approx(0, abs=1e-3)
    edit(yard, changed(flat.live, frozen=True))
    assert gauge(run(yard, 4.1), bench.battery)["load"] == 1
    edit(yard, changed(yard.design, frozen=False))
    assert spin(run(yard, 0.3), wheel) == approx(60 * RPM, rel=0.01)
