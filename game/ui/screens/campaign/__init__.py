"""The campaign's screens, and the debrief and training that other battles share."""
