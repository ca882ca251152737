"""The drills, and the teacher's view of how they go."""
