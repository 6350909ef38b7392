using Flux, MLDatasets, MLUtils
using Flux: onehotbatch, onecold

data = MNIST(split = :test)
y = onehotbatch(data.targets, 0:9)  # shape: [10, 10000] bool
onehotbatch(data.targets, 1:10)  # error: index-out-of-range "1:10"
y = onehotbatch(data.targets .+ 1, 1:10)  # shape: [10, 10000]
r = onecold(y)  # shape: [10000] int64
onecold(y, 1:9)  # error: shape-mismatch

for (images, labels) in DataLoader((data.features, y); batchsize = 128)
    batch = Flux.flatten(images)  # shape: [784, 128] | [784, 16]
    reshape(images, 784, 128)  # error: shape-mismatch "the last"
end
for images in DataLoader(data.features; batchsize = 128, partial = false)
    batch = reshape(images, 784, 128)  # shape: [784, 128]
end
DataLoader((rand(3, 10), rand(10, 1)))  # error: shape-mismatch "last dimension"
training, held_out = splitobs((rand(3, 10), rand(10)); at = 0.7)
r = held_out[1]  # shape: [3, 3]
r = MLUtils.batch([rand(3), rand(3)])  # shape: [3, 2]
r = chunk(rand(2, 10), 3)[end]  # shape: [2, 2]
r = unsqueeze(rand(2, 10); dims = 2)  # shape: [2, 1, 10]

Flux.mse(rand(5, 1), rand(5))
Flux.mse(rand(3, 5), 1)
Flux.mse(rand(1, 5), rand(5))  # error: shape-mismatch "1×5"
r = Flux.logitcrossentropy(rand(3, 5), rand(3, 5); agg = identity)  # shape: [1, 5]

model = Dense(3 => 2)
xs, ys = rand(Float32, 3, 8), rand(Float32, 2, 8)
r = gradient(m -> sum(m(xs)), model)[1].weight  # shape: [2, 3]
gradient(m -> m(xs), model)  # error: rank-mismatch "returns a number"
Flux.train!(model, zip(eachcol(xs), eachcol(ys)), Flux.setup(Adam(), model)) do m, x, target
    r = m(x) .- target  # shape: [2]
    sum(r)
end
loss(x, target) = Flux.mse(model(x), target)  # error: rank-mismatch "single number"
Flux.train!(loss, Flux.params(model), zip(xs, ys), Adam())

# No GPU package is loaded, so this moves nothing.
gpu(model)(xs)

Flux.train!((m, x, target) -> Flux.mse(m(x), target), model, (xs, ys), nothing)  # error: shape-mismatch "2 arguments"
Flux.loadmodel!(Chain(Dense(3 => 4)), Flux.state(Chain(model)))  # error: shape-mismatch "2×3"
r = onehotbatch("hello", ['a':'z'; ' '])  # shape: [27, 5]
if abspath(PROGRAM_FILE) == @__FILE__
    model([xs, xs, xs])  # error: rank-mismatch "vector of"
end

struct Windows
    series::Matrix{Float32}
end
Base.length(windows::Windows) = size(windows.series, 2) - 10
Base.getindex(windows::Windows, i::Int) = windows.series[:, i:i+9]
r = first(DataLoader(Windows(rand(3, 100)); batchsize = 8, collate = true))  # shape: [3, 10, 8]
r = reduce(hcat, vec.(Flux.Data.MNIST.images(:test)))  # shape: [784, 10000]
