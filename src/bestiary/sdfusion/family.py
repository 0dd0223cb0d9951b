"""SDFusion's VQ-VAE and UNet, behind the same interface as the compact ones."""

from dataclasses import dataclass

import torch

from bestiary.networks.autoencoder import latent_shape
from bestiary.networks.family import Family
from bestiary.sdf.grid import Cells
from bestiary.sdfusion.autoencoder import PublishedAutoencoder
from bestiary.sdfusion.settings import Sizes
from bestiary.sdfusion.unet import PublishedUNet


@dataclass(frozen=True)
class SDFusionFamily(Family):
    sizes: Sizes

    conditional = False
    stored_dtype = torch.float32  # every bit is kept, so that the networks give SDFusion's own results

    def autoencoder(self) -> PublishedAutoencoder:
        return PublishedAutoencoder(self.sizes)

    def unet(self, cells: Cells, species: int, actions: int) -> PublishedUNet:
        return PublishedUNet(latent_shape(cells, self.sizes.channels, self.sizes.stride), self.sizes)
