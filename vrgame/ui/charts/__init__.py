"""The system map and the chart table: how they look."""
