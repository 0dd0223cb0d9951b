"""The basis: one order for all animals' anchors, and their principal components."""

from bestiary.networks.basis import Basis
from bestiary.training.stages.declaration import Context, FittedStage

MOST_FITTED = 16384  # shapes


def fit(basis: Basis, context: Context) -> None:
    from bestiary.training.columns import template

    basis.template.copy_(template(context.dataset))
    basis.fit(context.examples.training(basis.template, posed=True).take_evenly("anchors", MOST_FITTED))


STAGE = FittedStage(
    name="basis",
    network=lambda design, config: Basis(design.components),
    shaped_by=("components",),
    fit=fit,
)
