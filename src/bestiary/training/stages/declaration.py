"""What a stage declares about itself, and what it is given when its turn comes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import Network, StageKind
from bestiary.settings import Recipe
from bestiary.training.objective import Objective

if TYPE_CHECKING:
    from bestiary.data.dataset import Dataset
    from bestiary.training.example_cache import ExampleCache
    from bestiary.training.run import Run


@dataclass(frozen=True)
class Context:
    name: str
    """Of the stage."""
    recipe: Recipe
    pipeline: Pipeline
    """The run's other stages, as they are now."""
    base: Pipeline | None
    """The model that is being fine-tuned."""
    dataset: Dataset
    examples: ExampleCache
    run: Run

    @property
    def foundation(self) -> str:
        """The fingerprint of the stage that this one is built on, if there is one."""
        below = self.pipeline.kinds[self.name].built_on
        return self.pipeline.stage(below).fingerprint if below else ""

    def cached(self, make: Callable[[], Iterable[Tensor]]) -> Tensor:
        """The stage's own training data, made once for each foundation and then read from disk."""
        return self.run.cached(f"{self.name}-{self.foundation}", make)


def always(dataset: Dataset) -> bool:
    return True


def never(dataset: Dataset) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Declaration(StageKind[Network]):
    shaped_by: tuple[str, ...] = ()
    """The settings that decide which weights it has. A fine-tune takes them from its base."""
    reads: tuple[str, ...] = ()
    """Stages that its training uses where the model can have them, besides the one that it is built on."""
    by_default: Callable[[Dataset], bool] = never
    """Whether it is trained when no stage is named. It also joins whenever another stage needs it."""
    share: float = 0.0
    """Of a budget in minutes, against the shares of the other stages in the run."""
    fine_tuning_share: float | None = None
    """In its place, when there is a model to start from."""


@dataclass(frozen=True, kw_only=True)
class TrainedStage(Declaration[Network]):
    """Learned by gradient descent."""

    objective: Callable[[Network, Context], Objective[Network, Any]]
    """Prepares the training data, and the network if it needs that."""
    batch: int
    rate: float


@dataclass(frozen=True, kw_only=True)
class FittedStage(Declaration[Network]):
    """Worked out in one go, with no budget."""

    fit: Callable[[Network, Context], None]
