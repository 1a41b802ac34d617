"""On foot: input to `Walk`s, and where that puts the eyes."""
