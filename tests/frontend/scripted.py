"""An OpenXR runtime that a test steers, for the cases that Monado cannot be made to produce.

It stands in for the loader's C functions, so every structure is still marshalled by ctypes, and
it refuses calls that the specification's life cycle forbids.
"""

import ctypes
import math
from collections import deque

import pytest

import vrgame.frontend.openxr  # noqa: F401

# isort: split
import xr

from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Handedness
from vrgame.frontend.openxr.calls import write_pose
from vrgame.frontend.openxr.swapchains import ColourFormat, DepthFormat
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

Result, State = xr.Result, xr.SessionState
WHOLLY_VALID, ONLY_TURNED = 0b1111, 0b0101
FIELD_OF_VIEW = (-0.9, 0.7, 0.75, -0.85)
"""The left eye's angles: left, right, up, down."""

_POSES = "input/grip/pose input/aim/pose output/haptic"
_PAD = "input/trackpad input/trackpad/touch"
_STICK = "input/thumbstick input/thumbstick/click"
_TOUCHES = "input/thumbstick/touch input/trigger/touch"
# What the specification gives each profile: on both hands, on the left only, on the right only.
PROFILES = {
    "khr/simple_controller": (f"{_POSES} input/select/click input/menu/click", "", ""),
    "htc/vive_controller": (
        f"{_POSES} {_PAD} input/trackpad/click input/squeeze/click input/menu/click "
        "input/trigger/click input/trigger/value",
        "",
        "",
    ),
    "microsoft/motion_controller": (
        f"{_POSES} {_PAD} {_STICK} input/trackpad/click input/menu/click input/squeeze/click "
        "input/trigger/value",
        "",
        "",
    ),
    "oculus/touch_controller": (
        f"{_POSES} {_STICK} {_TOUCHES} input/squeeze/value input/trigger/value",
        "input/x/click input/x/touch input/y/click input/y/touch input/menu/click",
        "input/a/click input/a/touch input/b/click input/b/touch",
    ),
    "valve/index_controller": (
        f"{_POSES} {_PAD} {_STICK} input/a/click input/b/click input/squeeze/value "
        f"input/squeeze/force input/trigger/click input/trigger/value {_TOUCHES} "
        "input/a/touch input/b/touch",
        "",
        "",
    ),
    "ext/hand_interaction_ext": (
        "input/grip/pose input/aim/pose input/poke_ext/pose input/pinch_ext/value "
        "input/grasp_ext/value",
        "",
        "",
    ),
}
GAZE_PROFILE = "ext/eye_gaze_interaction"
EYES, JOINTS = "XR_EXT_eye_gaze_interaction", "XR_EXT_hand_tracking"
GESTURES = "XR_EXT_hand_interaction"
TO_FOCUS = (State.IDLE, State.READY, State.SYNCHRONIZED, State.VISIBLE, State.FOCUSED)
TO_IDLE = (State.VISIBLE, State.SYNCHRONIZED, State.STOPPING, State.IDLE)
QUIET = Feedback()


def step(frontend, feedback=QUIET):
    frame = frontend.begin_frame()
    frontend.surface()
    frontend.end_frame(feedback)
    return frame


def flat(pose):
    return pytest.approx((*pose.position, *pose.orientation), abs=1e-5)


def same(pose, expected):
    return (*pose.position, *pose.orientation) == flat(expected)


def number(handle):
    return ctypes.cast(handle, ctypes.c_void_p).value


class Scripted:
    def __init__(self, monkeypatch):
        self.extensions = ["XR_KHR_opengl_enable", "XR_KHR_composition_layer_depth"]
        self.formats = [DepthFormat.DEPTH_COMPONENT32F, ColourFormat.SRGB8_ALPHA8]
        self.name, self.refused_formats = "Scripted", set()
        self.answers = {}
        """A result that a function gives in place of doing its work."""
        self.time, self.period, self.should_render = 10**9, 11_111_111, True
        self.head, self.flags, self.cant = Pose(), WHOLLY_VALID, 0.0
        self.profile, self.unknown_profiles = "oculus/touch_controller", set()
        self.aims = dict.fromkeys(Handedness, Pose((0.0, 0.0, -0.3)))
        """Of the controllers that are awake."""
        self.aim_flags = WHOLLY_VALID
        self.from_aim = {
            "aim": Pose(),
            "grip": Pose((0.0, -0.03, 0.08), from_degrees((55, 0, 0))),
            "poke_ext": Pose((0.0, 0.01, -0.06)),
        }
        self.gaze, self.gaze_flags = Pose(), WHOLLY_VALID
        self.joints = {}
        """The 26 poses of each hand that the cameras see."""
        self.has_cameras, self.refused_extensions = True, set()
        self.synced_sets = 0
        self.inputs = {}
        """By path below /user/hand/."""
        self.frames, self.vibrations, self.calls, self.faults = [], [], [], []
        self.swapchains = {}
        self._events, self._things, self._bindings = deque(), [None], {}
        self._state, self._running, self._in_frame = State.UNKNOWN, False, False
        self._found = {}
        self.masks = [[], []]
        """For each eye, the corners of hidden triangles."""
        self._enabled = set()
        for name, function in list(vars(xr.raw_functions).items()):
            if name.startswith("xr"):
                monkeypatch.setattr(xr.raw_functions, name, self._stand_in(name, function.argtypes))

    def enter(self, *states):
        for state in states:
            self.send(xr.EventDataSessionStateChanged(state=state))

    def send(self, event):
        self._events.append(event)

    def _stand_in(self, name, argtypes):
        def call(*arguments):
            self.calls.append(name)
            try:
                if name in self.answers:
                    return self.answers[name]
                if work := getattr(self, name, None):
                    return work(*arguments) or 0
                if name.startswith("xrCreate"):
                    self._make(arguments[-1], None)
                return 0
            except Exception as fault:  # ctypes would print it and carry on.
                self.faults.append(f"{name}: {fault!r}")
                return Result.ERROR_VALIDATION_FAILURE

        function = ctypes.CFUNCTYPE(ctypes.c_int, *argtypes)(call)
        function.restype = Result
        return function

    def _make(self, out, thing):
        self._things.append(thing)
        ctypes.cast(out, ctypes.POINTER(ctypes.c_uint64))[0] = len(self._things) - 1
        return len(self._things) - 1

    def _list(self, items, capacity, count, fill):
        count[0] = len(items)
        for index, item in enumerate(items[:capacity]):
            fill(index, item)

    def _hand(self, path):
        return Handedness[self._things[path].split("/")[3].upper()]

    def _sources(self, asked):
        """The paths bound to an action on one hand, if that hand is awake."""
        hand = self._hand(asked.subaction_path)
        paths = self._bindings.get(self.profile, {}).get(number(asked.action), [])
        return [path for path in paths if hand in self.aims and path.startswith(hand.name.lower())]

    def xrEnumerateInstanceExtensionProperties(self, _layer, capacity, count, out):
        names = [name.encode() for name in self.extensions]
        self._list(names, capacity, count, lambda i, name: setattr(out[i], "extension_name", name))

    def xrGetInstanceProperties(self, _instance, out):
        out[0].runtime_name = self.name.encode()

    def xrGetInstanceProcAddr(self, _instance, name, out):
        name = name.decode()
        if name not in self._found:
            self._found[name] = self._stand_in(name, getattr(xr, f"PFN_{name}")._argtypes_)
        out[0] = ctypes.cast(self._found[name], xr.PFN_xrVoidFunction)

    def xrCreateInstance(self, wanted, out):
        asked = wanted[0]
        self._enabled = {
            asked._enabled_extension_names[i].decode() for i in range(asked.enabled_extension_count)
        }
        assert self._enabled <= set(self.extensions)
        if self._enabled & self.refused_extensions:
            return Result.ERROR_RUNTIME_FAILURE
        self._make(out, None)
        return None

    def xrGetSystemProperties(self, _instance, _system, out):
        if out[0]._next:
            # The structures for eyes and for hands are laid out alike.
            chained = ctypes.cast(out[0]._next, ctypes.POINTER(xr.SystemHandTrackingPropertiesEXT))
            chained[0].supports_hand_tracking = self.has_cameras

    def xrCreateHandTrackerEXT(self, _session, wanted, out):
        assert JOINTS in self._enabled and self.has_cameras
        self._make(out, Handedness[wanted[0].hand.name])

    def xrLocateHandJointsEXT(self, tracker, asked, out):
        assert asked[0].time == self.time
        poses = self.joints.get(self._things[number(tracker)], ())
        out[0].is_active = bool(poses)
        for joint, pose in zip(out[0].joint_locations, poses, strict=bool(poses)):
            write_pose(joint.pose, pose)
            joint.location_flags = WHOLLY_VALID

    def xrGetCurrentInteractionProfile(self, _session, _hand, out):
        out[0].interaction_profile = self._things.index(f"/interaction_profiles/{self.profile}")

    def xrGetVisibilityMaskKHR(self, _session, _views, eye, _kind, out):
        mask, corners = out[0], self.masks[eye]
        mask.vertex_count_output = mask.index_count_output = len(corners)
        for index, corner in enumerate(corners[: mask.vertex_capacity_input]):
            mask.vertices[len(corners) - 1 - index] = xr.Vector2f(*corner)
            mask.indices[index] = len(corners) - 1 - index

    def xrEnumerateViewConfigurationViews(self, _instance, _system, _kind, capacity, count, out):
        def fill(index, _):
            out[index].recommended_image_rect_width = 40
            out[index].recommended_image_rect_height = 50

        self._list([0, 1], capacity, count, fill)

    def xrStringToPath(self, _instance, name, out):
        if name.decode() not in self._things:
            self._things.append(name.decode())
        out[0] = self._things.index(name.decode())

    def xrSuggestInteractionProfileBindings(self, _instance, suggestion):
        profile = self._things[suggestion[0].interaction_profile].split("/", 2)[2]
        if profile in self.unknown_profiles:
            return Result.ERROR_PATH_UNSUPPORTED
        if profile == GAZE_PROFILE:
            (binding,) = suggestion[0].suggested_bindings
            assert self._things[binding.binding] == "/user/eyes_ext/input/gaze_ext/pose"
            assert EYES in self._enabled
            return None
        assert "ext/" not in profile or GESTURES in self._enabled
        both, left, right = PROFILES[profile]
        valid = {"left": f"{both} {left}".split(), "right": f"{both} {right}".split()}
        for binding in suggestion[0].suggested_bindings:
            path = self._things[binding.binding].removeprefix("/user/hand/")
            side, control = path.split("/", 1)
            assert control in valid[side], f"{profile} has no {path}"
            self._bindings.setdefault(profile, {}).setdefault(number(binding.action), [])
            self._bindings[profile][number(binding.action)].append(path)
        return None

    def xrCreateActionSpace(self, _session, wanted, out):
        asked = xr.ActionSpaceCreateInfo.from_buffer_copy(wanted[0])
        self._make(out, asked if asked.subaction_path else EYES)

    def xrEnumerateSwapchainFormats(self, _session, capacity, count, out):
        self._list(self.formats, capacity, count, out.__setitem__)

    def xrCreateSwapchain(self, _session, wanted, out):
        assert wanted[0].format in self.formats
        if wanted[0].format in self.refused_formats:
            return Result.ERROR_RUNTIME_FAILURE
        self.swapchains[self._make(out, "released")] = wanted[0].format
        return None

    def xrEnumerateSwapchainImages(self, swapchain, capacity, count, out):
        images = ctypes.cast(out, ctypes.POINTER(xr.SwapchainImageOpenGLKHR))
        names = [number(swapchain)]
        self._list(names, capacity, count, lambda i, name: setattr(images[i], "image", name))

    def _advance(self, swapchain, before, after):
        assert self._things[number(swapchain)] == before, "out of order"
        self._things[number(swapchain)] = after

    def xrAcquireSwapchainImage(self, swapchain, _info, _index):
        self._advance(swapchain, "released", "acquired")

    def xrWaitSwapchainImage(self, swapchain, _info):
        self._advance(swapchain, "acquired", "ready")

    def xrReleaseSwapchainImage(self, swapchain, _info):
        self._advance(swapchain, "ready", "released")

    def xrPollEvent(self, _instance, out):
        assert out[0].type == xr.StructureType.EVENT_DATA_BUFFER
        if not self._events:
            return Result.EVENT_UNAVAILABLE
        event = self._events.popleft()
        if isinstance(event, xr.EventDataSessionStateChanged):
            self._state = event.state
        ctypes.memmove(out, ctypes.byref(event), ctypes.sizeof(event))
        return None

    def xrBeginSession(self, _session, _info):
        assert self._state == State.READY and not self._running
        self._running = True

    def xrEndSession(self, _session):
        assert self._state == State.STOPPING and self._running
        self._running = False

    def xrWaitFrame(self, _session, _info, out):
        assert self._running
        self.time += self.period
        out[0].predicted_display_time, out[0].should_render = self.time, self.should_render
        out[0].predicted_display_period = self.period

    def xrBeginFrame(self, _session, _info):
        assert self._running and not self._in_frame, "the last frame was never ended"
        self._in_frame = True

    def xrEndFrame(self, _session, ending):
        assert self._in_frame and ending[0].display_time == self.time
        self._in_frame = False
        views = []
        for layer in ending[0].layers:
            assert all(self._things[swapchain] == "released" for swapchain in self.swapchains)
            projection = ctypes.cast(layer, ctypes.POINTER(xr.CompositionLayerProjection))[0]
            views = [type(view).from_buffer_copy(view) for view in projection.views]
        self.frames.append(views)

    def xrLocateViews(self, _session, asked, state, _capacity, count, out):
        assert asked[0].display_time == self.time
        count[0], state[0].view_state_flags = 2, self.flags
        left, right, up, down = FIELD_OF_VIEW
        for index, side in enumerate((-1, 1)):
            eye = Pose((side * 0.03, 0.0, 0.0), from_degrees((0, -side * self.cant, 0)))
            write_pose(out[index].pose, self.head @ eye)
            if self.flags != WHOLLY_VALID:
                out[index].pose.position.x = math.nan
            out[index].fov = xr.Fovf(*((left, right) if side < 0 else (-right, -left)), up, down)

    def xrLocateSpace(self, space, base, time, out):
        assert time == self.time
        write_pose(out[0].pose, self._pose_of(base).inverse() @ self._pose_of(space))
        of_eyes = self._things[number(space)] is EYES
        out[0].location_flags = self.gaze_flags if of_eyes else self.aim_flags

    def _pose_of(self, space):
        asked = self._things[number(space)]
        if asked is None or asked is EYES:
            return self.gaze if asked else Pose()
        (source,) = self._sources(asked)
        return self.aims[self._hand(asked.subaction_path)] @ self.from_aim[source.split("/")[2]]

    def xrSyncActions(self, _session, info):
        self.synced_sets = info[0].count_active_action_sets
        return None if self._state == State.FOCUSED else Result.SESSION_NOT_FOCUSED

    def xrGetActionStatePose(self, _session, asked, out):
        out[0].is_active = bool(self._sources(asked[0]))

    def xrGetActionStateFloat(self, _session, asked, out):
        values = [self.inputs.get(path, 0.0) for path in self._sources(asked[0])]
        out[0].is_active, out[0].current_state = bool(values), max(values, default=0.0)

    def xrGetActionStateVector2f(self, _session, asked, out):
        values = [self.inputs.get(path, (0.0, 0.0)) for path in self._sources(asked[0])]
        out[0].is_active = bool(values)
        out[0].current_state = xr.Vector2f(*max(values, default=(0.0, 0.0)))

    def xrApplyHapticFeedback(self, _session, asked, feedback):
        vibration = ctypes.cast(feedback, ctypes.POINTER(xr.HapticVibration))[0]
        hand = self._hand(asked[0].subaction_path)
        self.vibrations.append((hand, vibration.amplitude, vibration.duration))
