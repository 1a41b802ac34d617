"""Where a construction is seen from by whoever sits in it."""
