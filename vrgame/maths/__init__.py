"""Vectors, rotations, poses, frusta and noise, shared by Python and compiled kernels."""
