using Flux, CUDA

model = Dense(3 => 2) |> gpu
x = rand(3, 5)
r = model(gpu(x))  # shape: [2, 5] float32
model(x)  # error: device-mismatch
r .- ones(2)  # error: device-mismatch
cpu(r) .- ones(2) .* (1:2)
device = CUDA.functional() ? gpu : cpu
device(Dense(3 => 2))(device(x))
r .- oftype(r, ones(2))
