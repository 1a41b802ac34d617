"""What the player is doing: each activity reads the input and places the view in its own way."""
