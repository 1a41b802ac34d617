"""Seats, thrusters, gyroscopes and guns, at work in a yard."""
