import numpy as np
import tensorflow as tf
from tensorflow.examples.tutorials.mnist import input_data

mnist = input_data.read_data_sets("data", one_hot=False)
x = tf.placeholder(tf.float32, [None, 784], name="x")
y = tf.placeholder(tf.float32, [None, 10])
logits = tf.layers.dense(x, 10)  # shape: [B, 10]
loss = tf.nn.softmax_cross_entropy_with_logits(labels=y, logits=logits)  # error: shape-mismatch "50, 10]"
train = tf.train.AdamOptimizer().minimize(tf.reduce_mean(loss))
count = tf.placeholder(tf.int32, [])
noise = tf.random_normal([count, 3])

with tf.Session() as sess:
    images, labels = mnist.train.next_batch(100)
    scores = sess.run({"scores": logits}, {x: images})["scores"]  # shape: [100, 10] float32
    named = logits.eval({"x:0": images[:7]})  # shape: [7, 10]
    drawn = sess.run(noise, {count: 5})  # shape: [5, 3]
    sess.run(logits, {x: images[0]})  # error: rank-mismatch "`x` of shape [?, 784]"
    sess.run(loss, {x: images, y: np.zeros((100, 9))})  # error: shape-mismatch "9, not 10"
    train.run({x: images, y: np.zeros((50, 10))})
    try:
        sess.run(train, {x: images, y: labels})
    except (ValueError, tf.errors.InvalidArgumentError):
        pass
