using Flux

layer = LSTM(3 => 2)
r = layer(rand(Float32, 3))  # shape: [2]
r = layer(rand(Float32, 3, 5))  # shape: [2, 5]
Flux.reset!(layer)
r = layer(rand(Float32, 3, 4))  # shape: [2, 4]
r = layer(rand(Float32, 3, 5))  # error: shape-mismatch "reset!"
