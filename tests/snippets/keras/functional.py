import keras
import numpy as np
from keras import layers

words = keras.Input((None,), dtype="int32", name="words")
extra = keras.Input((4,), name="extra")
summary = layers.LSTM(6, name="summary")(layers.Embedding(50, 8)(words))
joined = layers.concatenate([summary, extra])  # shape: [B, 10]
topic = layers.Dense(3, activation="softmax", name="topic")(joined)
score = layers.Dense(1, name="score")(joined)
model = keras.Model([words, extra], [topic, score])

ids, features = np.zeros((40, 7), "int32"), np.ones((40, 4))
topics, scores = model.predict([ids, features])
kept = topics  # shape: [40, 3]
longer = model.predict({"extra": features, "words": np.zeros((40, 9), "int32")})[1]  # shape: [40, 1]
model.predict(ids)  # error: shape-mismatch "1 input arrays"
model.predict([features, ids])  # error: shape-mismatch "[None, 4]"
model.predict([ids, features[:30]])  # error: shape-mismatch "40 samples, but 30"

model.compile("adam", {"topic": "categorical_crossentropy", "score": "mse"})
model.fit([ids, features], {"topic": np.ones((40, 3)), "score": np.ones(40)})
model.fit([ids, features], {"topic": np.ones((40, 2)), "score": np.ones(40)})  # error: shape-mismatch "[batch=32, 2]"

encoder = keras.Model(words, model.get_layer("summary").output)
codes = encoder.predict(ids)  # shape: [40, 6]

outer = keras.Input((5,), dtype="int32")
nested = keras.Model(outer, layers.Dense(2)(encoder(outer)))
result = nested.predict(np.zeros((3, 5), "int32"))  # shape: [3, 2]

layers.Add()([summary, extra])  # error: shape-mismatch "compatible shapes"
