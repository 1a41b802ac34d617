"""The numbers that give rovers their feel, in metres, seconds and newtons."""

EARTH = 9.81
LONG = 100.0
"""Seconds beyond which nothing is counted."""

# Tyres
SENSITIVITY, LEAST_GRIP, MOST_GRIP = 0.15, 0.7, 1.05
"""Grip falls by this power of the load over the rated one, between those shares."""
KINETIC, SLIDE = 0.8, 1.0
"""The share of its grip that is left to a tyre that slides at that speed."""
CORNERING = 45.0
"""Loads of side force for each radian of slip."""
CREEP = 0.05
"""Without static friction, the speed at which a tyre slides under a push as large as its load."""
HOLDING, TORN = 0.2, 0.05
"""The share of its way back that a stuck tyre makes in a step, and how far off it lets go."""
LEAST_DRIVE, LEAST_BRAKE = 0.3, 0.7
"""Shares of its grip that traction control leaves to the motor and the brake, in any turn."""
SPINNING, WINDING = 8.0, 6.0
"""How much faster than the ground a spinning tread runs, and the rate a second of getting there."""
HUNTING = 0.9
"""How fast a tread slips while traction control holds it back."""
SCRUB = 0.25
"""The share of their side grip that wheels keep while they turn a rover that cannot steer."""

# Springs
PROGRESSION = 1.7
"""A spring's force goes as this power of how far it is from full droop, times its strength."""
MOST_SPRING = 12.0
"""In resting loads."""
BUMP, REBOUND, BLOW_OFF = 0.45, 0.8, 2.0
"""Damping ratios, and the most that a damper pushes with, in resting loads."""
LEVEL, TRIMMING, MOST_TRIM = 0.12, 1.3, 8.0
"""The strokes of sag that are let be; how fast more is taken up; the most load, in own weights."""
SOFT, HARD, BRACING = 0.3, 2.5, 0.15
"""Speeds of fall at which a landing is over, and is braced for; and the time that this takes."""
EXTENSION = 0.8
"""How much further a braced wheel reaches, in strokes."""
SPARE = 0.15
"""The share of its stroke that an arrested wheel keeps in hand."""
ARRESTING = 30.0
"""The most that a wheel can push with, in rated loads times its strength."""
CHARGING, PUSH, SKIP, CROUCH, LEAP = 0.8, 0.1, 0.25, 0.5, 5.4
"""Of a jump: seconds to charge, to push, and in the air before the charge is lost; the strokes that
it crouches by; and its speed on Earth."""

# Steering
STEERING, FEEL = 0.15, 0.2
"""Seconds from straight to full lock, and to notice another grip."""
SLIDING, TIPPING, TRAILING = 0.9, 0.5, 0.3
"""Full lock asks for these shares of what would slide a rover or tip it, and less on the brakes."""
LOWERING, MOST_LOWERING = 0.6, 0.5
SKIDDING, PIROUETTE, SKEWING = 0.3, 4.0, 3.0
"""Of a rover that cannot steer: its tightest curvature; the speed as at which it turns at rest; and
the throttle that its sides differ by, for each rad/s that it turns too slowly."""
STEADYING, STEADYING_SHARE, RECOVERY = 8.0, 0.35, 2.0
"""Traction control closes an error of yaw rate so many times a second, with at most that share of
the tyres' grip, and turns the nose back towards the way that it slides so many times a second."""

# Motors and brakes
BASE_SPEED, TOP_SPEED, TOP_REVERSE, FADE = 5.0, 100.0, 8.0, 3.0
"""A motor's force is the same up to the first, and fades over the last before either top."""
STANDSTILL, GUARDED = 0.5, 2.0
"""Speeds: below which motors hold it; and above which a stop does not run on into reverse."""
BITE = 1.15
"""A full pedal asks for so much of a tyre's grip."""
REGENERATION, COASTING = 0.6, 0.12
"""The share of its force that a motor can brake with, and the most of a wheel's load that it does
brake with when the throttle is let go."""
IDLING = 0.1
"""The share of its force that a motor uses in the air."""
LOCKED = 1e12

# Air, water and low gravity
LEAST_WEIGHT, LEAST_FALL, CLINGING = 3.0, 1.0, 0.7
"""A driven rover is pressed down to the first in m/s², and the second after so long in flight."""
HOLDING_DOWN = 7.0
"""Where gravity is less, the difference is added to the downforce of a rover at full droop."""
POISING, POISE_DAMPING, MOST_POISE, POISE_DELAY = 6.0, 4.0, 3.0, 0.15
"""In flight it levels itself as a spring and a damper, by so many rad/s² at most, after a time."""
OVER = 0.2
"""The cosine of the tilt beyond which it is left to tumble."""
WADING, DROWNING = 400.0, 3.0
"""Water's drag on a square metre of tyre at 1 m/s, and the depth in radii where motors fail."""
