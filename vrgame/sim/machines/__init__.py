"""Constructions at work: their bodies, joints, drivetrains and devices."""
