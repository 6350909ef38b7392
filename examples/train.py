import torch
import torch.nn.functional as F
from model import LeNet
from torchvision import datasets, transforms

data = datasets.MNIST("data", download=True, transform=transforms.ToTensor())
model = LeNet()
optimizer = torch.optim.Adam(model.parameters())

for images, labels in torch.utils.data.DataLoader(data, batch_size=64, shuffle=True):
    optimizer.zero_grad()
    F.cross_entropy(model(images), labels).backward()
    optimizer.step()
