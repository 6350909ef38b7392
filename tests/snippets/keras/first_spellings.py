import numpy as np
from keras.layers import Input, merge
from keras.layers.convolutional import Convolution2D, MaxPooling2D
from keras.layers.core import Dense, Flatten
from keras.models import Model, Sequential
from keras.utils import np_utils

model = Sequential()
model.add(Convolution2D(8, 3, 3, border_mode="valid", input_shape=(1, 28, 28)))
model.add(MaxPooling2D(pool_size=(2, 2)))
model.add(Flatten())
features = model.predict(np.ones((4, 1, 28, 28)))  # shape: [4, 1352]
model.add(Dense(output_dim=10))
model.compile("sgd", "mse")
model.fit(np.ones((10, 1, 28, 28)), np_utils.to_categorical(np.arange(10), 10), nb_epoch=1)
model.fit(np.ones((10, 1, 28, 28)), np.arange(10), nb_epoch=1)  # error: shape-mismatch

left, right = Input((3,)), Input((4,))
both = Model(input=[left, right], output=merge([left, right], mode="concat"))
joined = both.predict([np.ones((2, 3)), np.ones((2, 4))])  # shape: [2, 7]
merge([left, right], mode="sum")  # error: shape-mismatch
