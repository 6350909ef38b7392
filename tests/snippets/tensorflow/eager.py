import numpy as np
import tensorflow as tf

x = tf.random.normal([8, 6])
w = tf.Variable(tf.zeros([6, 4]))
with tf.GradientTape() as tape:
    y = x @ w + 1  # shape: [8, 4] float32
    loss = tf.reduce_mean(y)  # shape: []
gradient = tape.gradient(loss, [w])[0]  # shape: [6, 4]
w.assign_sub(0.1 * gradient)
w.assign(tf.zeros([4, 6]))  # error: shape-mismatch "variable"

halves = tf.reshape(x, [tf.shape(x)[0] * 2, -1])  # shape: [16, 3]
wider = tf.zeros(x.shape[:1] + [5], x.dtype)  # shape: [8, 5] float32
rows, columns = tf.unstack(tf.shape(x))
square = tf.ones([columns, columns])  # shape: [6, 6]

converted = x + np.ones(6)  # shape: [8, 6] float32
reflected = np.ones(6) * x  # shape: [8, 6] float32
x + tf.constant(np.ones(6))  # error: dtype-mismatch "does not promote"
tf.range(4) * 0.5  # error: dtype-mismatch "Python float"


@tf.function(input_signature=[tf.TensorSpec([None, 6])])
def project(batch):
    return tf.matmul(batch, w)


projected = project(x)  # shape: [8, 4]
project(y)  # error: shape-mismatch "input_signature"

noise = tf.random.normal([4, 6])
for batch in tf.data.Dataset.from_tensor_slices(tf.ones([1000, 6])).batch(4):
    batch + noise
for batch in tf.data.Dataset.from_tensor_slices(tf.ones([1002, 6])).batch(4):
    batch + noise  # error: shape-mismatch "last batch"


def slices():
    for start in range(0, 100, 48):
        yield np.ones((100, 3))[start : start + 48]


signature = tf.TensorSpec((48, 3))
for batch in tf.data.Dataset.from_generator(slices, output_signature=signature):  # error: shape-mismatch "[4, 3]"
    pass

for row in tf.data.Dataset.from_tensor_slices(np.random.randint(0, 10, (500, 1))).filter(lambda label: label[0] < 5):
    kept = tf.nn.embedding_lookup(tf.ones([5, 2]), row)  # shape: [1, 2]
