"""In a graph, a loop keeps its variables' shapes and the branches of a condition agree."""

import tensorflow as tf

x = tf.placeholder(tf.float32, [None, 2])
flag = tf.placeholder(tf.bool, [])


def more(i, rows):
    return i < 5


def grow(i, rows):
    return i + 1, tf.concat([rows, tf.ones([1, 2])], 0)


tf.while_loop(more, grow, [0, x])
tf.while_loop(more, grow, [0, tf.ones([2, 2])], [tf.TensorShape([]), tf.TensorShape([None, 2])])
tf.while_loop(more, grow, [0, tf.ones([2, 2])])  # error: shape-mismatch "after one iteration"
tf.while_loop(more, lambda i, rows: (i + 1, tf.reduce_sum(rows)), [0, x])  # error: rank-mismatch

tf.cond(flag, lambda: tf.ones([2]), lambda: tf.ones([3]))
tf.cond(flag, lambda: tf.ones([2]), lambda: tf.ones([2], tf.int32))  # error: dtype-mismatch
tf.cond(tf.ones([3]) > 0, lambda: x, lambda: -x)  # error: shape-mismatch "needs a scalar"

one_hot = tf.placeholder(tf.int32, [None, 10])
tf.confusion_matrix(one_hot, tf.argmax(x, 1))  # error: shape-mismatch "class indices"
