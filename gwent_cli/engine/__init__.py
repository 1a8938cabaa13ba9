"""The rules: state, moves, scoring, the effect language, abilities and views."""
