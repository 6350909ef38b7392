using Flux

layer = LSTM(3 => 2)
r = layer(rand(Float32, 3, 7, 5))  # shape: [2, 7, 5]
r = layer(rand(Float32, 3, 7, 4))  # shape: [2, 7, 4]
r = layer(rand(Float32, 3))  # error: rank-mismatch
r = RNN(3 => 2)(rand(Float32, 3, 7, 5), rand(Float32, 2, 4))  # error: shape-mismatch
r, (h, c) = LSTMCell(3 => 2)(rand(Float32, 3, 5))  # shape: [2, 5]
