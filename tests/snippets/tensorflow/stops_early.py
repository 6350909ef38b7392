"""Nothing here waits for the data to end, so a loop with no bound is not taken to reach the short batch."""

import tensorflow as tf

rows = tf.data.Dataset.from_tensor_slices(tf.ones([10030, 3])).batch(100)
total = rows.make_one_shot_iterator().get_next() + tf.ones([100, 3])  # shape: [100, 3]
sess = tf.Session()
step = 0
while True:
    sess.run(total)
    step += 1
    if step >= 80:
        break
