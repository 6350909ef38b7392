using Flux, Statistics

x, y = rand(Float32, 3, 20), rand(Float32, 20)
model = Dense(3 => 1)
mean(abs2, model(x) .- y)  # warning: accidental-broadcast
mean(abs2, model(x) .- y')
softmax(model(x))  # warning: softmax-axis

table = [rand(50) rand(50) rand(50)]
samples, features = size(table)
reshape(table, features, samples)  # warning: scrambling-reshape
