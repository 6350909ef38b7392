import keras
import numpy as np
from keras import layers
from keras.applications.vgg16 import VGG16, decode_predictions

base = VGG16(weights=None, include_top=False, input_shape=(150, 150, 3))
features = base.predict(np.ones((2, 150, 150, 3)))  # shape: [2, 4, 4, 512]
base.predict(np.ones((2, 150, 150, 1)))  # error: shape-mismatch "[None, 150, 150, 3]"

model = keras.Model(base.input, layers.Dense(5)(layers.Flatten()(base.output)))
scores = model.predict(np.ones((3, 150, 150, 3)))  # shape: [3, 5]
decode_predictions(scores)  # error: shape-mismatch "1000"

headless = keras.Sequential([base, layers.Dense(5)])
maps = headless.predict(np.ones((3, 150, 150, 3)))  # shape: [3, 4, 4, 5]

keras.applications.ResNet50(include_top=False, input_shape=(64, 64, 1))  # error: shape-mismatch "3 channels"
keras.applications.ResNet50(input_shape=(64, 64, 3))  # error: shape-mismatch "224"
keras.applications.InceptionV3(include_top=False, input_shape=(32, 32, 3))  # error: shape-mismatch "75 or more"
skip = base.get_layer("block4_conv3").output  # shape: [B, 18, 18, 512]
