import argparse
import json
import tomllib
from pathlib import Path

import torch
import yaml

import nets.blocks
from nets import *
from nets.blocks import WIDTH as width

parser = argparse.ArgumentParser()
parser.add_argument("-b", "--batch-size", type=int, default="8")
parser.add_argument("--large", action="store_true")
parser.add_argument("--classes", type=int, required=True)
args = parser.parse_args()
with open("conf/model.yaml") as file:
    config = yaml.safe_load(file)
extra = json.loads((Path(__file__).parent / "conf" / "extra.json").read_text())

x = torch.ones(args.batch_size, 9 if args.large else 1, args.classes)  # shape: [8, 1, ?]
x = torch.ones(config["model"]["depth"], *extra["sizes"])  # shape: [6, 2, 3]
x = torch.ones(width, nets.blocks.WIDTH, doubled())  # shape: [12, 12, 24]
y = x + torch.ones(config["model"]["depth"])  # error: shape-mismatch "model.yaml:2"
with open("conf/run.toml", "rb") as file:
    run = tomllib.load(file)
x = torch.ones(run["data"]["rows"], *run["data"]["image"]["size"], run["stage"][1]["width"])  # shape: [1000, 4, 5, 7]
