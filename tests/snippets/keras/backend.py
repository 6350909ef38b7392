import keras
import numpy as np
import tensorflow as tf
from tensorflow.keras import backend as K
from tensorflow.keras import layers


def dice(y_true, y_pred):
    return K.sum(K.flatten(y_true) * K.flatten(y_pred))  # error: shape-mismatch


model = keras.Sequential([keras.Input((8, 8, 1)), layers.Conv2D(2, 1)])
model.compile("adam", dice)
model.fit(np.ones((9, 8, 8, 1)), np.ones((9, 8, 8, 1)))

source = keras.Input((5,))
noisy = layers.Lambda(lambda mean: mean + K.random_normal((K.shape(mean)[0], K.int_shape(mean)[1])))(source)
samples = keras.Model(source, noisy).predict(np.ones((40, 5)))  # shape: [40, 5]
(seen,) = K.function([source], [noisy])([np.ones((3, 5))])
kept = seen  # shape: [3, 5]

heads = keras.ops.transpose(keras.ops.reshape(tf.ones((2, 6, 8)), (2, 6, 4, 2)), (0, 2, 1, 3))  # shape: [2, 4, 6, 2]
keras.ops.matmul(heads, heads)  # error: shape-mismatch

windows, targets = keras.preprocessing.sequence.TimeseriesGenerator(np.ones((99, 3)), np.ones(99), length=10)[0]
kept = windows  # shape: [?, 10, 3]
tokenizer = tf.keras.preprocessing.text.Tokenizer(num_words=50)
padded = keras.utils.pad_sequences(tokenizer.texts_to_sequences(["a b", "c"]), maxlen=7)  # shape: [2, 7] int32
counts = tokenizer.texts_to_matrix(["a b", "c"])  # shape: [2, 50]
