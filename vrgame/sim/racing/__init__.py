"""A level's race: its start, its gates and its clock."""
