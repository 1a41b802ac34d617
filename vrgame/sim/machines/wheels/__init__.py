"""Road wheels: their tyres, springs, steering, motors and brakes. See docs/wheels.md."""
