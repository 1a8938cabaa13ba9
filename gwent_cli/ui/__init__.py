"""Screens, reports and keys."""
