import numpy as np
import tensorflow as tf

tf.app.flags.DEFINE_integer("batch_size", 32, "")


def model_fn(features, labels, mode):
    x = tf.concat([features["x"], tf.ones([tf.app.flags.FLAGS.batch_size, 1])], 1)  # error: shape-mismatch "last batch"
    loss = tf.losses.sparse_softmax_cross_entropy(labels, tf.layers.dense(x, 3))
    return tf.estimator.EstimatorSpec(mode, loss=loss)


def main(_):
    data = {"x": np.ones((100, 4), np.float32)}
    input_fn = tf.estimator.inputs.numpy_input_fn(data, np.zeros(100, np.int32), tf.app.flags.FLAGS.batch_size)
    tf.estimator.Estimator(model_fn).evaluate(input_fn)


tf.app.run()
