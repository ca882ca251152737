"""The parts of a screen that shows a battle: the board view, the panels and the order input."""
