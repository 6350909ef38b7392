using Lux, Random

rng = Xoshiro(0)
model = Chain(Conv((3, 3), 1 => 4, relu), MaxPool((2, 2)), FlattenLayer(), Dense(36 => 2), softmax)
ps, st = Lux.setup(rng, model)
y, _ = model(rand(Float32, 8, 8, 1, 5), ps, st)  # shape: [2, 5] float32
w = ps.layer_4.weight  # shape: [2, 36]
y, _ = Lux.apply(Dense(3 => 2), ones(Float32, 4, 5), ps, st)  # error: shape-mismatch
MSELoss()(ones(2, 5), ones(2, 4))  # error: shape-mismatch

steps = rand(Float32, 3, 7, 5)
y, _ = Recurrence(LSTMCell(3 => 4))(steps, ps, st)  # shape: [4, 5]
y = stack(first(Recurrence(GRUCell(3 => 4); return_sequence = true)(steps, ps, st)); dims = 2)  # shape: [4, 7, 5]
y, _ = Parallel(vcat, Dense(3 => 2), NoOpLayer())(steps, ps, st)  # shape: [5, 7, 5]
y, _ = SkipConnection(Dense(3 => 2), +)(steps, ps, st)  # error: shape-mismatch

struct Linear <: Lux.AbstractLuxLayer
    inputs::Int
    outputs::Int
end
Lux.initialparameters(rng::AbstractRNG, layer::Linear) = (weight = randn(rng, Float32, layer.outputs, layer.inputs),)
(layer::Linear)(x, ps, st) = ps.weight * x, st
custom = Chain(Linear(3, 6), Dense(6 => 1))
y, _ = custom(ones(Float32, 3, 2), Lux.setup(rng, custom)...)  # shape: [1, 2]

compact = @compact(; embed = Dense(3 => 4), scale = ones(Float32, 4)) do x
    @return embed(x) .* scale
end
y, _ = compact(steps, Lux.setup(rng, compact)...)  # shape: [4, 7, 5]
