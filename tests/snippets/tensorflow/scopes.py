import tensorflow as tf
import tensorflow.contrib.slim as slim

narrow, wide = tf.placeholder(tf.float32, [None, 4]), tf.placeholder(tf.float32, [None, 6])


def critic(x, reuse):
    with tf.variable_scope("critic", reuse=reuse):
        return tf.layers.dense(tf.layers.dense(x, 8), 1)  # error: shape-mismatch "critic/dense/kernel"


critic(narrow, False)
critic(narrow, True)
critic(wide, True)

with tf.variable_scope("separate", reuse=tf.AUTO_REUSE):
    tf.layers.dense(narrow, 8)
    tf.layers.dense(wide, 8)
with tf.Graph().as_default(), tf.variable_scope("critic", reuse=tf.AUTO_REUSE):
    tf.layers.dense(tf.placeholder(tf.float32, [None, 6]), 8)

images = tf.placeholder(tf.float32, [None, 32, 32, 3])
with slim.arg_scope([slim.conv2d], padding="VALID"):
    net = slim.repeat(images, 2, slim.conv2d, 16, [3, 3])  # shape: [B, 28, 28, 16]
net = slim.max_pool2d(slim.conv2d(net, 8, 3), 2)  # shape: [B, 14, 14, 8]
features = tf.Session().run(slim.flatten(net), {images: tf.Session().run(tf.ones([5, 32, 32, 3]))})  # shape: [5, 1568]
