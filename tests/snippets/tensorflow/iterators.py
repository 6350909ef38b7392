import tensorflow.compat.v1 as tf

rows = tf.data.Dataset.from_tensor_slices(tf.ones([1030, 3]))
noise = tf.ones([100, 3])
sess = tf.Session()

stops_early = rows.batch(100).make_one_shot_iterator().get_next() + noise
for _ in range(10):
    sess.run(stops_early)

counted = rows.batch(100).make_one_shot_iterator().get_next() + noise  # error: shape-mismatch "last batch"
for _ in range(11):
    sess.run(counted)

endless = rows.repeat().batch(100).make_one_shot_iterator().get_next() + noise
for _ in range(5000):
    sess.run(endless)

repeated = rows.batch(100).repeat().make_one_shot_iterator().get_next() + noise  # error: shape-mismatch "last batch"
for _ in range(5000):
    sess.run(repeated)

source = tf.placeholder(tf.float32, [None, 3])
iterator = tf.data.Dataset.from_tensor_slices(source).batch(100).make_initializable_iterator()
drained = iterator.get_next() + noise  # error: shape-mismatch "50"
sess.run(iterator.initializer, {source: sess.run(tf.ones([750, 3]))})
try:
    while True:
        sess.run(drained)
except tf.errors.OutOfRangeError:
    pass

fetched = rows.batch(100).make_one_shot_iterator().get_next()
fixed = tf.placeholder(tf.float32, [100, 3])
while True:
    try:
        batch = sess.run(fetched)
    except tf.errors.OutOfRangeError:
        break
    sess.run(fixed, {fixed: batch})  # error: shape-mismatch "30, not 100"
