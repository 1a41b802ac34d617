"""Working the cockpit by hand: its stick, its throttle, its switchboard and its holograms."""
