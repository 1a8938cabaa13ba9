"""Scripts that refit, render and record what the project ships."""
