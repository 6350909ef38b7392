using LinearAlgebra, Random, Statistics

m = rand(Float32, 3, 4)  # shape: [3, 4] float32
v = ones(3)  # shape: [3] float64
t = zeros(Int, 2, 3, 4)  # shape: [2, 3, 4] int64

r = m .+ v  # shape: [3, 4] float64
r = m .* 0.5f0  # shape: [3, 4] float32
r = m .* 0.5  # shape: [3, 4] float64
r = v .+ ones(5)'  # shape: [3, 5]
r = m .> 0  # shape: [3, 4] bool
r = @. 2m^2 + v  # shape: [3, 4]
r = m .+ ones(4)  # error: shape-mismatch "dimension 1"
r = m + v  # error: shape-mismatch ".+ broadcasts"
r = v + ones(3, 1)  # shape: [3, 1]
r = m + 1  # error: rank-mismatch "use .+"
r = exp(m)  # error: shape-mismatch "square"
r = abs(v)  # error: rank-mismatch

r = m' * v  # shape: [4]
r = v * ones(5)'  # shape: [3, 5]
r = zeros(2) .+ (v' * v + 1)  # shape: [2]
r = m * v  # error: shape-mismatch "3×4"
r = v * v  # error: rank-mismatch "dot"
r = t * m  # error: rank-mismatch
r = (m * m' + I) \ v  # shape: [3]
r = dot(v, ones(4))  # error: shape-mismatch

r = [1 -2 3; 4 5 -6]  # shape: [2, 3] int64
r = [v 2 * v -v]  # shape: [3, 3]
r = [m; ones(1, 4)]  # shape: [4, 4]
r = Float32[1 2]  # shape: [1, 2] float32
r = hcat(m, ones(4))  # error: shape-mismatch
r = cat(m, m; dims = 4)  # shape: [3, 4, 1, 2]
r = reduce(hcat, [rand(5) for _ in 1:300])  # shape: [5, 300]
r = hcat([rand(5) for _ in 1:3000]...)  # shape: [5, 3000]
r = stack([m, m]; dims = 1)  # shape: [2, 3, 4]
r = [i * j for i in 1:2, j in 0:0.25:1]  # shape: [2, 5] float64
r = repeat(v, 2, 5)  # shape: [6, 5]

r = reshape(t, :, 4)  # shape: [6, 4]
r = reshape(t, 5, :)  # error: shape-mismatch
r = reshape(t, 24 / 4, 4)  # error: dtype-mismatch "÷"
r = permutedims(t, (3, 1, 2))  # shape: [4, 2, 3]
r = permutedims(t, (2, 1))  # error: rank-mismatch
r = sum(abs2, t; dims = (1, 3))  # shape: [1, 3, 1]
r = mean(v, dims = 2)  # shape: [3]
r = dropdims(maximum(m; dims = 2); dims = 2)  # shape: [3]
r = dropdims(m; dims = 2)  # error: shape-mismatch

r = m[:, end]  # shape: [3]
r = m[begin+1:end, 1 : 2]  # shape: [2, 2]
r = t[:, [1, 3], end:-1:2]  # shape: [2, 2, 3]
r = m[:, :, 1]  # shape: [3, 4]
r = m[2:7]  # shape: [6]
r = m[0, :]  # error: index-out-of-range "start at 1"
r = m[:, 2:5]  # error: index-out-of-range "index 5"
r = m[[true, false], :]  # error: shape-mismatch "mask"
r = t[:, 1]  # error: shape-mismatch "2 indices"
r = m[1.0, :]  # error: dtype-mismatch
m[:, 1] = ones(4)  # error: shape-mismatch
m[:, 1] = 0  # error: rank-mismatch ".="
m[:, 1] .= 0
v .+= m  # error: shape-mismatch

r = first(eachrow(m))  # shape: [4]
r = m[:, last(collect(Iterators.partition(1:4, 3)))]  # shape: [3, 1]
r = push!(ones(3), 1.0)  # shape: [4]
first_size, = size(ones(4, 5, 6))
r = zeros(first_size)  # shape: [4]
r = dropdims(ones(2, 1, 3); dims = Tuple(findall((2, 1, 3) .== 1)))  # shape: [2, 3]
r = [1; 2;; 3; 4;; 5; 6]  # shape: [2, 3]
r = [1 2; 3 4;;; 5 6; 7 8]  # shape: [2, 2, 2]
r = [v;;]  # shape: [3, 1]
