"""The anatomy that MRI does not show well, drawn at rest in our mouth. Points are x + iy."""

import numpy as np

from dorsum.core.anatomy import LOWER_EDGE, PHARYNX_X
from dorsum.core.arrays import Points


def line(text: str) -> Points:
    """Return points written as `x,y x,y`."""
    return np.array([complex(*map(float, pair.split(","))) for pair in text.split()])


PHARYNX = PHARYNX_X + 1j * np.linspace(-52, 16, 8)
# From the nose, round the lip's edge, to the gum.
UPPER_LIP = line("13.5,20 11.5,14.5 12.7,8.5 13,4.2 10.5,1.2 6.5,0.5 3.4,1.6 2.4,5 2,9.5 0.9,11.5")
UPPER_LIP_SHARES = np.array([0, 0.5, 0.95, 1, 1, 1, 1, 0.85, 0.35, 0])
# From the gum, round the lip's edge, to the crease above the chin.
LOWER_LIP = line(
    "-2.4,-13.5 -0.8,-11 0,-6 2,-1.3 6.5,0.5 10.2,-0.6 12.2,-4 10.6,-8.5 6.8,-13 5.5,-19"
)
LOWER_LIP_SHARES = np.array([0, 0.3, 0.8, 1, 1, 1, 1, 0.9, 0.5, 0.1])
UPPER_TEETH = line(
    "0,-0.1 0.9,1.2 1.1,5.5 -0.4,10 -5,18.5 -6.5,18.3 -6.6,10 -5.6,5.2 -3,2.6 -1.2,0.3"
)
LOWER_TEETH = LOWER_EDGE + line(
    "0,0.1 0.8,-1.2 1,-5 0,-9.5 -3.4,-19 -4.8,-19 -5.3,-10 -4.3,-6 -2.2,-3 -1,-0.4"
)
# Up its front, over its tip and down its back.
EPIGLOTTIS = line(
    "-62.5,-66 -62.5,-57 -64.5,-49 -67.5,-41 -67,-35 -69.5,-36 -70.5,-43 -68.5,-54 -65.5,-66"
)
# The upper surface of the vocal folds, from front to back.
LARYNX = line("-64,-76 -68,-78 -72,-79 -76,-79.5 -80,-79")

# The tongue in the neutral posture, from its root to the floor of the mouth.
NEUTRAL_TONGUE = line(
    "-62,-50 -67,-38 -69,-25 -62,-9.5 -49,-1 -31,0 -20.5,-1.4 -14.5,-3 -9,-6.6 -9.6,-10.4"
    " -14.5,-14.5 -18.5,-22 -19,-31"
)
NEUTRAL_LANDMARKS = (0, 4, 5, 7, 8, 12)
"""Which of its points are the root, the three sensors, the apex and the floor."""
