import keras
import numpy as np
from elsewhere import Mystery, load
from keras import layers

# Keras 2 reads a 3 by 3 kernel here, and Keras 3 a stride of 3.
either = layers.Conv2D(8, 3, 3)(np.ones((2, 28, 28, 1)))  # shape: [2, ?, ?, 8]

# What follows an unknown layer is not tied to the size of one batch.
source = keras.Input((4,))
joined = layers.concatenate([layers.Dense(3)(Mystery()(source)), source])
model = keras.Model(source, layers.Dense(2)(joined))
model.compile("adam", "categorical_crossentropy")
model.fit(np.ones((40, 4)), np.ones((40, 2)))

# The targets are checked although the features are not known.
known = keras.Sequential([keras.Input((4,)), layers.Dense(2)])
known.compile("adam", "categorical_crossentropy")
known.fit(load(), np.ones((40, 2)))
known.fit(load(), np.ones((40, 3)))  # error: shape-mismatch
known.fit(load(), load())
scores = known.predict(load())  # shape: [?, 2]

broken = keras.Sequential([keras.Input((4,)), Mystery(), layers.Dense(2)])
scores = broken.predict(np.ones((5, 4)))  # shape: unknown

# tf.keras 2 runs these layers on an input that lacks the time axis.
any_length = keras.Sequential([keras.Input((None, 5)), layers.Dense(2)])
scores = any_length(np.ones((10, 5)))  # shape: unknown


class Pairs(layers.Layer):
    def build(self, input_shape):
        self.steps = input_shape[1]

    def call(self, x):
        return keras.ops.reshape(x, (-1, self.steps or keras.ops.shape(x)[1], 2, 2))


# `build` sees None for a length that varies.
paired = keras.Sequential([keras.Input((None, 4)), Pairs()])
paired.predict(np.ones((3, 5, 4)))
longer = paired(np.ones((3, 7, 4)))  # shape: [3, 7, 2, 2]
