"""The Agent base class and every agent."""
