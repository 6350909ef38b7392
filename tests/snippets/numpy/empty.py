import numpy as np

nothing = np.unique(np.array([]))  # shape: [0]
chosen = []
picked = np.ones((4, 3))[np.array(chosen)]
np.ones((4, 3))[np.array([0.5])]  # error: dtype-mismatch
