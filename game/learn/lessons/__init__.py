"""Lessons: steps played on the real engine with scripted dice. See docs/lessons.md."""
