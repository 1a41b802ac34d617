"""How instruments write numbers: coarsely enough to be read while they change."""


def range_text(metres: float) -> str:
    if metres < 995:
        return f"{10 * round(metres / 10) if metres >= 100 else round(metres)} m"
    return f"{metres / 1000:.1f} km"


def closing_text(speed: float) -> str:
    """Plus is closing."""
    return f"{5 * round(speed / 5):+d} m/s"
