"""`vrgame bench`: the CPU time of one tick and one stereo picture, phase by phase."""
