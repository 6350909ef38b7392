import numpy as np
from tensorflow import keras
from tensorflow.keras import layers
from tensorflow.keras.preprocessing.image import ImageDataGenerator

(digits, labels), (test_digits, _) = keras.datasets.mnist.load_data()
seen = test_digits  # shape: [10000, 28, 28] uint8
keras.utils.to_categorical(labels, 9)  # error: index-out-of-range "9 classes"
(photos, kinds), _ = keras.datasets.cifar10.load_data()
hot = keras.utils.to_categorical(kinds)  # shape: [50000, 10]
(houses, _), _ = keras.datasets.boston_housing.load_data()
seen = houses  # shape: [404, 13] float64

(reviews, _), _ = keras.datasets.imdb.load_data(num_words=5000)
padded = keras.utils.pad_sequences(reviews, maxlen=80)  # shape: [25000, 80] int32
vectors = layers.Embedding(5000, 2)(padded)  # shape: [25000, 80, 2]
layers.Embedding(1000, 2)(padded)  # error: index-out-of-range "1000 rows"

ImageDataGenerator().flow(digits, labels)  # error: rank-mismatch "rank 4"
batch, _ = next(ImageDataGenerator().flow(photos, hot))
seen = batch  # shape: [?, 32, 32, 3] float32

model = keras.Sequential([keras.Input((64, 64, 3)), layers.Flatten(), layers.Dense(2, activation="softmax")])
model.compile("adam", "categorical_crossentropy")
model.fit(ImageDataGenerator().flow_from_directory("pets", target_size=(64, 64)))
model.fit(ImageDataGenerator().flow_from_directory("pets"))  # error: shape-mismatch "256"
model.fit(ImageDataGenerator().flow_from_directory("pets", (64, 64), class_mode="binary"))  # error: rank-mismatch
model.compile("adam", "categorical_crossentropy")
model.fit(keras.utils.image_dataset_from_directory("pets", image_size=(64, 64), label_mode="categorical"))
model.fit(keras.utils.image_dataset_from_directory("pets", image_size=(64, 64)))  # error: rank-mismatch

picture = keras.utils.img_to_array(keras.utils.load_img("cat.png", target_size=(64, 64)))  # shape: [64, 64, 3]
guess = model.predict(np.expand_dims(picture, 0))  # shape: [1, 2]
model.predict(picture)  # error: rank-mismatch "no batch axis"
