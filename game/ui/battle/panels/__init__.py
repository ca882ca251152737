"""The panels that float over the board. Each is a function from state to widgets."""
