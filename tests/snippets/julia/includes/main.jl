using TOML
include("parts.jl")

settings = TOML.parsefile(joinpath(@__DIR__, "settings.toml"))
x = zeros(settings["data"]["sizes"]...)  # shape: [3, 1000]
r = project(x, settings["model"]["width"], settings["model"]["head"]["outputs"])
