"""Driving a construction: by bindings, by its steering wheel, and by gaze."""
