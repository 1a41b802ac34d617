"""The one adapter that speaks to Rapier. It deals in tuples, close to a small world's origin."""
