import numpy as np
import tensorflow as tf
from tensorflow import keras


class Scale(keras.layers.Layer):
    def build(self, input_shape):
        self.factors = self.add_weight(name="factors", shape=(input_shape[-1],))

    def call(self, inputs, training=None):
        return inputs * self.factors  # error: shape-mismatch


scale = Scale()
scaled = scale(np.ones((2, 3)))  # shape: [2, 3] float32
scale(np.ones((2, 4)))


class Sampler(keras.Model):
    def __init__(self):
        super().__init__()
        self.mean = keras.layers.Dense(2)

    def call(self, x):
        return self.mean(x) + tf.random.normal((16, 2))  # error: shape-mismatch "last batch"


sampler = Sampler()
sampler.compile("adam", "mse")
sampler.fit(np.ones((32, 5)), np.ones((32, 2)), batch_size=16)
sampler.fit(np.ones((40, 5)), np.ones((40, 2)), batch_size=16)


class Trainer(keras.Model):
    def __init__(self):
        super().__init__()
        self.decoder = keras.layers.Dense(4)

    def train_step(self, data):
        return {"loss": tf.reduce_mean(self.decoder(data) - data)}  # error: shape-mismatch


trainer = Trainer()
trainer.compile("adam")
trainer.fit(np.ones((8, 5)))


class Jitter(keras.layers.Layer):
    def call(self, x, training=False):
        return x + tf.random.normal((16, 3)) if training else x  # error: shape-mismatch "batch=8"


noisy = keras.Sequential([keras.Input((3,)), Jitter()])
noisy.compile("adam", "mse")
noisy.fit(np.ones((32, 3)), np.ones((32, 3)), batch_size=16, validation_data=(np.ones((5, 3)), np.ones((5, 3))))
calm = noisy.predict(np.ones((5, 3)))  # shape: [5, 3]
noisy.fit(np.ones((40, 3)), np.ones((40, 3)), batch_size=16)


class Cell(keras.layers.Layer):
    def __init__(self, recurrent_rows):
        super().__init__()
        self.state_size, self.recurrent_rows = 6, recurrent_rows

    def build(self, input_shape):
        self.kernel = self.add_weight(shape=(input_shape[-1], 6))
        self.recurrent = self.add_weight(shape=(self.recurrent_rows, 6))

    def call(self, x, states):
        output = x @ self.kernel + states[0] @ self.recurrent  # error: shape-mismatch
        return output, [output]


steps = keras.layers.RNN(Cell(6), return_sequences=True)(np.ones((2, 5, 3)))  # shape: [2, 5, 6]
keras.layers.RNN(Cell(3))(np.ones((2, 5, 3)))
