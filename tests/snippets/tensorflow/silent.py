import numpy as np
import tensorflow as tf

x = tf.placeholder(tf.float32, [None, 13])
y = tf.placeholder(tf.float32, [None])
estimate = tf.layers.dense(x, 1)
paired = tf.reduce_mean(tf.square(estimate[:, 0] - y))
crossed = tf.reduce_mean(tf.square(estimate - y))  # warning: accidental-broadcast
meant = tf.reduce_mean(tf.expand_dims(paired * y, 1) - y)

shares = tf.nn.softmax(tf.layers.dense(x, 3), axis=0)  # warning: softmax-axis
tf.summary.scalar("estimate", estimate)  # error: rank-mismatch "scalar"
tf.Session().run([shares, tf.summary.merge_all()], {x: np.ones((20, 13))})
tf.reshape(x, [x.shape[0].value, 13, 1])  # error: shape-mismatch "None"
