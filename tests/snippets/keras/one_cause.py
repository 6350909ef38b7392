import keras
import numpy as np
from keras import layers

model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
model.compile("adam", "mse")
model.fit(np.ones((50, 5)), np.ones(50))  # error: shape-mismatch
model.evaluate(np.ones((9, 5)), np.ones(9))
model.predict(np.ones((1, 5)))

broken = keras.Sequential([keras.Input((100, 13, 1))])
broken.add(layers.Conv1D(8, 3))  # error: rank-mismatch
broken.add(layers.MaxPooling1D())
broken.predict(np.ones((100, 13, 1)))
