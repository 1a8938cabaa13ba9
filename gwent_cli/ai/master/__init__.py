"""The master: a learned value of positions, with search on the real engine."""

import os

# For programs that use us as a library. On a busy machine, numpy's threads make a move many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
