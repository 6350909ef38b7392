import keras
import numpy as np
import tensorflow as tf
from keras import layers


def classifier(loss, units=3, metrics=None):
    model = keras.Sequential([keras.Input((4,)), layers.Dense(units)])
    model.compile("adam", loss, metrics=metrics)
    return model


x, ids = np.ones((50, 4)), np.random.randint(0, 3, 50)
hot = keras.utils.to_categorical(ids)  # shape: [50, 3]

classifier("categorical_crossentropy").fit(x, hot, validation_split=0.2)
classifier("sparse_categorical_crossentropy").fit(x, ids, validation_data=(x, ids[:, None]))
classifier("categorical_crossentropy").fit(x, ids)  # error: rank-mismatch "to_categorical"
classifier("sparse_categorical_crossentropy").fit(x, hot)  # error: shape-mismatch "one-hot"
classifier("sparse_categorical_crossentropy", 2).fit(x, ids)  # error: index-out-of-range "2 classes"
classifier("binary_crossentropy", 1).fit(x, hot)  # error: shape-mismatch
classifier("mse").fit(x, hot[:40])  # error: shape-mismatch "50 samples, but 40 targets"
classifier("mse").fit(x, hot, validation_data=(x[:, :3], hot))  # error: shape-mismatch "in validation"
classifier("mse").evaluate(x, hot[:, :2])  # error: shape-mismatch "do not broadcast"
classifier("mse").train_on_batch(x, np.ones((50, 1)))  # warning: version-dependent "broadcast"
classifier("categorical_crossentropy", 3, ["sparse_categorical_accuracy"]).fit(x, hot)  # error: shape-mismatch

rows = tf.data.Dataset.from_tensor_slices((x, hot))
classifier("mse").fit(rows.batch(16))
classifier("mse").fit(rows)  # error: rank-mismatch "no batch axis"


def batches(width):
    while True:
        yield np.ones((8, width)), np.ones((8, 3))


classifier("mse").fit(batches(4), steps_per_epoch=2)
classifier("mse").fit(batches(5), steps_per_epoch=2)  # error: shape-mismatch


class Pairs(keras.utils.Sequence):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        return x[index * 16 : (index + 1) * 16], np.ones((16, 3))


classifier("categorical_crossentropy").fit(Pairs())  # error: shape-mismatch "last batch"


def weighted(y_true, y_pred):
    return keras.ops.mean((y_true - y_pred) * np.ones(2, "float32"))  # error: shape-mismatch


classifier(weighted).fit(x, hot)

stateful = keras.Sequential(
    [
        keras.Input(batch_shape=(8, 5, 1)),
        layers.LSTM(2, stateful=True),  # error: shape-mismatch "stateful"
    ]
)
stateful.compile("adam", "mse")
stateful.fit(np.ones((16, 5, 1)), np.ones((16, 2)), batch_size=8)
stateful.fit(np.ones((20, 5, 1)), np.ones((20, 2)), batch_size=8)
