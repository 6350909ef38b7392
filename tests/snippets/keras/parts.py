import keras
import numpy as np
from keras import layers

source = keras.Input((4,))
model = keras.Model(source, layers.Dense(3)(layers.Dense(8)(source)))
hidden = keras.Model(model.input, model.layers[-2].output).predict(np.ones((5, 4)))  # shape: [5, 8]
model.layers[-1](keras.Input((6,)))  # error: shape-mismatch "built for 8"

kernel, bias = model.layers[-1].get_weights()
seen = kernel  # shape: [8, 3]
model.layers[-1].set_weights([kernel.T, bias])  # error: shape-mismatch "[3, 8]"
layers.Embedding(100, 8, weights=[np.ones((101, 8))])  # error: shape-mismatch "input_dim"

model.save("model.keras")
keras.models.load_model("model.keras").predict(np.ones((1, 5)))  # error: shape-mismatch
keras.models.load_model("another.keras").predict(np.ones((1, 5)))

vgg = keras.applications.VGG16()
codes = keras.Model(vgg.input, vgg.get_layer("fc2").output).predict(np.ones((2, 224, 224, 3)))  # shape: [2, 4096]

any_size = keras.applications.VGG16(include_top=False).output
pooled = layers.Dense(3)(layers.GlobalMaxPooling2D()(any_size))  # shape: [B, 3]
layers.Dense(3)(layers.Dropout(0.1)(layers.Flatten()(any_size)))  # error: shape-mismatch "leaves None"

with_states = layers.LSTM(4, return_state=True)(keras.Input((5, 3)))
layers.Dense(3)(with_states)  # error: shape-mismatch "list of 3"

late = keras.Sequential([layers.Flatten(), layers.Dense(2)])
late.build((None, 3, 3))
late.predict(np.ones((1, 4, 4)))  # error: shape-mismatch "[None, 3, 3]"
