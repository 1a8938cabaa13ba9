"""A room in which two people play each other, each at a screen of their own. It knows no network."""
