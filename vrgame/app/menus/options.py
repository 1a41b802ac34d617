"""The settings that each tab of the options offers."""

from vrgame.app.menus.option import OFF, OneOf, Option, Scale, Switch, share
from vrgame.content.language import marked as _

DWELL = Switch(
    _("Gaze dwell"),
    "controls.gaze_dwell",
    _("With no controllers, rest your gaze to choose. A gaze cannot switch this off."),
)
BARE_HANDS = Switch(
    _("Hand tracking"),
    "controls.hand_tracking",
    _("Where the headset can, bare hands work. Pinch with a palm to your face for the menu."),
)
CONTROLS: tuple[Option, ...] = (
    Scale(
        _("Mouse speed"),
        "controls.mouse_sensitivity",
        (0.25, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0),
        "{:g}",
        _("How far the steering cursor moves with the mouse."),
    ),
    Switch(_("Invert pitch"), "controls.invert_pitch", _("Pushing forward lowers the nose.")),
    Switch(
        _("Stabilisers"),
        "controls.stabilisers",
        _("Hold the wings level with the world below. Off frees all six axes."),
    ),
    share(
        _("Auto-aim"), "controls.auto_aim", _("How much the guns lead a target near the crosshair.")
    ),
    share(_("Rumble"), "controls.rumble", _("How hard a gamepad shakes."), notches=4),
    Switch(_("Fixed guns"), "controls.fixed_guns", _("The guns point only where the nose does.")),
    Switch(
        _("Grip anywhere"),
        "controls.grip_anywhere",
        _("A squeeze takes the stick or the throttle, wherever your hand rests."),
    ),
    Switch(_("Toggle grip"), "controls.grip_toggle", _("One squeeze holds, and the next lets go.")),
    Switch(
        _("Stick rolls"),
        "controls.tilt_rolls",
        _("With stabilisers off, leaning the stick rolls and twisting it yaws."),
    ),
    DWELL,
    OneOf(
        _("Fly by gaze"),
        "controls.gaze_flight",
        {"auto": _("Auto"), "on": _("On"), "off": OFF},
        _("Your head steers and fires. Auto does so if you chose the mission by gaze."),
    ),
    Switch(
        _("Eye tracking"),
        "controls.eye_tracking",
        _("Where the headset can, your gaze follows your eyes and not your head."),
    ),
    BARE_HANDS,
)

GRAPHICS: tuple[Option, ...] = (
    OneOf(
        _("Quality"),
        "graphics.preset",
        {
            "auto": _("Auto"),
            "low": _("Low"),
            "medium": _("Medium"),
            "high": _("High"),
            "extreme": _("Extreme"),
        },
        _("Auto is low without a graphics card, and otherwise high. Extreme is for pictures."),
    ),
    OneOf(
        _("Water reflects"),
        "graphics.water",
        {
            "auto": _("Auto"),
            "probe": _("Probe"),
            "land": _("Land and sky"),
            "full": _("Everything"),
        },
        _("The probe is cheapest: a blurred sky. Auto goes by the quality."),
    ),
    Scale(
        _("Field of view"),
        "graphics.field_of_view",
        tuple(map(float, range(60, 105, 5))),
        "{:.0f}°",
        _("From top to bottom of a flat screen."),
    ),
    OneOf(
        _("Camera"),
        "graphics.camera",
        {"cockpit": _("Cockpit"), "behind": _("Third person"), "chase": _("Chase")},
        _("On a flat screen. A headset is always in the seat."),
    ),
    Switch(_("Full screen"), "graphics.full_screen", _("F11 switches it too.")),
    Switch(
        _("Vsync"), "graphics.vsync", _("A flat screen waits for the monitor, and never tears.")
    ),
    Switch(_("Frame times"), "graphics.overlay", _("Shows what each frame costs.")),
)

EFFECTS = tuple(
    share(label, f"effects.{name}", note, notches=4)
    for label, name, note in (
        (
            _("Eye adaptation"),
            "adaptation",
            _("The view brightens in the dark, and dims in the sun."),
        ),
        (_("Bloom"), "bloom", _("What is too bright to show spreads. Not on low.")),
        (_("Glare"), "glare", _("Rays round the sun, engines and lamps.")),
        (
            _("Lens"),
            "lens",
            _("Dirt, dark corners and colour fringes, on a flat screen. Not on low."),
        ),
        (_("Shadows"), "shadows", _("The sun's.")),
        (_("Occlusion"), "occlusion", _("Corners are darker. Not on low.")),
        (
            _("Reflections"),
            "reflections",
            _("Near things light and mirror each other. Not on low."),
        ),
        (_("Lamps"), "lamps", _("Bolts, blasts and lamps light what is near them.")),
        (_("Beams"), "beams", _("Dust shows the headlights' cones. Not on low.")),
        (_("Scorches"), "decals", _("Hits leave marks on hulls. Not on low.")),
        (_("Particles"), "particles", _("Smoke, fire and dust. Off hides explosions too.")),
        (_("Shake"), "shake", _("The cabin shudders by a few millimetres. Your head never does.")),
    )
)
HISTOGRAM = Switch(_("Histogram"), "graphics.histogram", _("Shows what the eye adapts to."))

CAPTIONS = Switch(_("Captions"), "sound.captions", _("Shows what the ship and the radio say."))
SOUND: tuple[Option, ...] = (
    share(_("Volume"), "sound.volume", _("How loud everything is.")),
    share(_("Effects"), "sound.effects", _("Guns, hits and explosions.")),
    share(_("Engines"), "sound.engines", _("Yours, and those of the ships near you.")),
    share(_("Cabin"), "sound.cabin", _("Alerts, switches and menus.")),
    share(_("Speech"), "sound.speech", _("The radio, and the ship's voice.")),
    share(_("Music"), "sound.music", _("It follows the battle.")),
    OneOf(
        _("Space"),
        "sound.mode",
        {"arcade": _("Arcade"), "realistic": _("Realistic")},
        _("Arcade sounds like a film. In realistic, only air and touching solids carry sound."),
    ),
    OneOf(
        _("Headphones"),
        "sound.headphones",
        {"auto": _("Auto"), "on": _("On"), "off": OFF},
        _("Places sounds all round you. Turn it off for loudspeakers."),
    ),
    Switch(_("Mono"), "sound.mono", _("Both ears hear the same.")),
    CAPTIONS,
    Switch(_("Directions"), "sound.directions", _("Names important sounds, and points to them.")),
)

HAND = OneOf(
    _("Main hand"),
    "controls.hand",
    {"right": _("Right hand"), "left": _("Left hand")},
    _("Its controller steers and fires."),
)
SEAT_HEIGHT = Scale(
    _("Seat height"),
    "comfort.seat_height",
    tuple(centimetres / 100 for centimetres in range(-10, 11, 2)),
    _("{:+.2f} m"),
    _("In a headset, raises or lowers you in the cabin."),
)
TEXT_SIZE = OneOf(
    _("Text size"),
    "interface.text_size",
    {1.0: _("Standard", "text size"), 1.1: _("Larger"), 1.2: _("Largest")},
    _("Of menus and instruments."),
)
COLOURS = OneOf(
    _("Colours"),
    "interface.colours",
    {
        "standard": _("Standard"),
        "deuteranopia": _("Deuteranopia"),
        "protanopia": _("Protanopia"),
        "tritanopia": _("Tritanopia"),
    },
    _("For eyes that see little green, red or blue, in that order."),
)
SHADE = Switch(
    _("Comfort shade"),
    "comfort.narrow_view",
    _("In a headset, narrows the view while you turn or accelerate."),
)
FLICKER = Switch(
    _("Flicker"), "comfort.flicker", _("Holograms shiver, guns flash, and fire lights the cabin.")
)

HORIZON = Switch(
    _("Level horizon"),
    "comfort.level_horizon",
    _("In a headset, a rover tilts about you, and the horizon stays level."),
)
DRIVING: tuple[Option, ...] = (
    Switch(_("Chase camera"), "driving.chase", _("A flat screen shows your rover from behind.")),
    HORIZON,
    *(
        Switch(label, f"driving.{name}", note)
        for label, name, note in (
            (_("Static friction"), "static_friction", _("Tyres hold a line, and a slope.")),
            (_("Smooth ground"), "smoothing", _("The ground's facets do not kick a fast wheel.")),
            (_("Safe steering"), "narrow_steering", _("Steering narrows as you go faster.")),
            (_("Low centre"), "low_centre", _("A rover leans less, and is harder to roll.")),
            (_("Soft landings"), "landing", _("The springs reach out for a hard landing.")),
            (_("Traction"), "traction", _("Wheels neither spin nor lock.")),
            (_("Reverse guard"), "reverse_guard", _("Braking stops. Press again to reverse.")),
            (_("Self-levelling"), "levelling", _("The springs suit the load and the gravity.")),
            (_("Downforce"), "downforce", _("In weak gravity, a rover is pressed to the ground.")),
            (_("Poise"), "poise", _("In the air, a rover keeps its wheels under it.")),
        )
    ),
)

COMFORT: tuple[Option, ...] = (HAND, SEAT_HEIGHT, TEXT_SIZE, COLOURS, SHADE, FLICKER, HORIZON)
ON_FOOT: tuple[Option, ...] = (
    OneOf(
        _("Movement"),
        "controls.movement",
        {"smooth": _("Smooth"), "teleport": _("Teleport")},
        _("In a headset, the stick walks you along, or aims at a place to be."),
    ),
    OneOf(
        _("Turning"),
        "controls.turning",
        {"snap_30": _("Snap 30°"), "snap_45": _("Snap 45°"), "smooth": _("Smooth")},
        _("In a headset. Snaps are easier on the stomach."),
    ),
    Switch(_("Head bob"), "controls.head_bob", _("A flat screen sways with your steps.")),
)
