"""Reports and progress of simulations and tournaments."""
