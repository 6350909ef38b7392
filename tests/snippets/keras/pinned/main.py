import numpy as np
from keras.layers import Conv2D, Dense, Input
from keras.models import Model, Sequential

# Keras 2.2 compares arrays with the declared shape, and adds no axis.
model = Sequential([Conv2D(4, 3, input_shape=(28, 28, 1))])
model.predict(np.ones((2, 28, 28)))  # error: rank-mismatch
model.predict(np.ones((2, 32, 32, 1)))  # error: shape-mismatch

# It leaves a nested model's input to the layers.
source = Input((4,))
inner = Model(source, Dense(2)(source))
steps = inner(Input((7, 4)))  # shape: [B, 7, 2]
