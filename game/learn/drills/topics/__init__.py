"""The makers of drills. Each takes a `DrillSetup`, and gives a drill or else None, to be asked again."""
