"""The system map and the chart table: how they are worked."""
