import os

# As the command sets it, so that its results and Python's agree to the last bit.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests themselves run on every core
