"""A family is a VQ-VAE and a UNet that belong together. The compact one is here, and SDFusion's is in `sdfusion`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import torch

from bestiary.networks.autoencoder import Autoencoder, CompactAutoencoder, latent_shape
from bestiary.networks.unet import LatentDenoiser, UNet
from bestiary.sdf.grid import Cells
from bestiary.settings import Design


class Family(ABC):
    conditional: ClassVar[bool]
    """Whether its UNet follows a species and an action."""
    stored_dtype: ClassVar[torch.dtype]

    @abstractmethod
    def autoencoder(self) -> Autoencoder: ...

    @abstractmethod
    def unet(self, cells: Cells, species: int, actions: int) -> LatentDenoiser: ...


@dataclass(frozen=True)
class CompactFamily(Family):
    design: Design

    conditional = True
    stored_dtype = torch.float16

    def autoencoder(self) -> CompactAutoencoder:
        return CompactAutoencoder(self.design.autoencoder_width, self.design.latent_channels)

    def unet(self, cells: Cells, species: int, actions: int) -> UNet:
        shape = latent_shape(cells, self.design.latent_channels, CompactAutoencoder.stride)
        return UNet(shape, self.design, species, actions)
