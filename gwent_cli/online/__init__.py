"""Serves a room over SSH. A guest needs nothing but an ssh client."""
