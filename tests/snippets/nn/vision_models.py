import torch
from torch import nn
from torchvision import models

x = torch.ones(2, 3, 224, 224)
net = models.resnet50(weights=models.ResNet50_Weights.DEFAULT)
y = net(x)  # shape: [2, 1000]
y = nn.Sequential(*list(net.children())[:-2])(x)  # shape: [2, 2048, 7, 7]
net.fc = nn.Linear(net.fc.in_features, 7)
net.conv1 = nn.Conv2d(1, 64, 3)
y = net(torch.ones(2, 1, 32, 32))  # shape: [2, 7]
net.fc = nn.Linear(512, 7)  # error: shape-mismatch "takes 512 features, but its input has 2048"
net(torch.ones(2, 1, 32, 32))

net = models.mobilenet_v2()
net.fc = nn.Linear(3, 7)
y = net(x)  # shape: [2, 1000]
net.classifier[1] = nn.Linear(net.last_channel, 7)
y = net(x)  # shape: [2, 7]
y = net.features(x)  # shape: [2, 1280, 7, 7]
net.features[2].conv[1][0].stride = (1, 1)
y = net.features(x)  # shape: [?, 1280, ?, ?]

net = models.vit_b_16()
net.heads.head = nn.Linear(768, 4)
y = net(x)  # shape: [2, 4]

y = models.__dict__["resnet18"](num_classes=4)(x)  # shape: [2, 4]
y = torch.hub.load("pytorch/vision:v0.10.0", "fcn_resnet50")(x)["out"]  # shape: [2, 21, 224, 224]
