"""Every stage, in the order of training. A stage comes after those that it needs."""

from bestiary.training.stages import autoencoder, basis, body, colour, image, outline, partial, text, unet
from bestiary.training.stages.declaration import Declaration

_DECLARED: list[Declaration] = [
    autoencoder.STAGE,
    basis.STAGE,
    outline.STAGE,
    body.STAGE,
    unet.STAGE,
    partial.STAGE,
    colour.STAGE,
    text.STAGE,
    image.STAGE,
]
STAGES = {stage.name: stage for stage in _DECLARED}
