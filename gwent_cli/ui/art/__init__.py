"""The pictures of cards and opponents: finding them, and painting them at any size."""
