import pytorch_lightning as pl
import torch
from diffusers import ConfigMixin, ModelMixin
from diffusers.configuration_utils import register_to_config
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


class Classifier(pl.LightningModule):
    def __init__(self, features, classes=3):
        super().__init__()
        self.save_hyperparameters()
        self.fc = nn.Linear(self.hparams.features, self.hparams.classes)

    def training_step(self, batch, batch_idx):
        x, y = batch
        logits = self.fc(x + torch.ones(4, device=self.device))  # shape: [10, 3]
        self.log("mean", logits.mean())
        return nn.functional.cross_entropy(logits, y)

    def validation_step(self, batch, batch_idx):
        self.fc(batch[0])  # error: shape-mismatch "takes 4 features"

    def val_dataloader(self):
        return DataLoader(TensorDataset(torch.ones(20, 5)), 10)


pl.Trainer().fit(Classifier(4), DataLoader(TensorDataset(torch.ones(20, 4), torch.zeros(20).long()), 10))


class Denoiser(ModelMixin, ConfigMixin):
    @register_to_config
    def __init__(self, width=6):
        super().__init__()
        self.fc = nn.Linear(4, self.config.width)

    def forward(self, x):
        return self.fc(x)


y = Denoiser()(torch.ones(2, 4))  # shape: [2, 6]
