import numpy as np
import tensorflow as tf

x = tf.placeholder(tf.float32, [None, 12, 5])
stack = tf.nn.rnn_cell.MultiRNNCell([tf.nn.rnn_cell.LSTMCell(7), tf.nn.rnn_cell.GRUCell(9)])
start = stack.zero_state(20, tf.float32)
outputs, final = tf.nn.dynamic_rnn(stack, x, initial_state=start)  # error: shape-mismatch "batch of 20"
memory = final[0].c  # shape: [20, 7]

shared = tf.nn.rnn_cell.MultiRNNCell([tf.nn.rnn_cell.GRUCell(7)] * 2)
tf.nn.dynamic_rnn(shared, x, dtype=tf.float32)  # error: shape-mismatch "built for 5"
tf.nn.dynamic_rnn(tf.nn.rnn_cell.GRUCell(7), x[:, :, 0], dtype=tf.float32)  # error: rank-mismatch

sess = tf.Session()
state = sess.run(start)
for _ in range(1000):
    seen, state = sess.run([outputs, final], {x: np.ones((20, 12, 5)), start: state})
sess.run(outputs, {x: np.ones((3, 12, 5))})
