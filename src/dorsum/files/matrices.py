"""Read the variables of a MATLAB or NumPy file. Neither can run code."""

from pathlib import Path
from typing import Any

import numpy as np


def read_variables(path: Path) -> dict[str, Any]:
    """Return the variables of a .mat or .npz by name, or the array of a .npy under "".

    Call it within `reading`, which turns a library's failure into one line.
    """
    if path.suffix.lower() == ".mat":
        from pymatreader import read_mat

        stored = read_mat(str(path))
        return {name: value for name, value in stored.items() if not name.startswith("__")}
    arrays = np.load(path, allow_pickle=False)
    return {"": arrays} if isinstance(arrays, np.ndarray) else dict(arrays)
