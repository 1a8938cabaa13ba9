"""Seeded fuzzing of each reader of our own."""
