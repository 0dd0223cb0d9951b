"""Refuse at the start what would not fit in memory, since the system may kill a process that finds out by trying."""

import psutil
import torch
from torch import Tensor, nn

from bestiary.errors import BestiaryError
from bestiary.model.config import Config
from bestiary.settings import Recipe
from bestiary.training.distributed import ProcessGroup
from bestiary.training.learner import Learner
from bestiary.training.objective import Objective, tensors_of
from bestiary.training.stages.declaration import Declaration

# For each weight: itself, its average, its gradient, Adam's two moments, and a copy while it is saved or cast.
BYTES_PER_WEIGHT = 24
# A step's peak against what it keeps, which leaves out temporaries and the activations' gradients.
PEAK_FACTOR = 1.5
ADVICE = "Lower --batch, or raise --accumulate."


def require_room_for_weights(stage: Declaration, recipe: Recipe, config: Config, group: ProcessGroup) -> None:
    with torch.device("meta"):
        network = stage.network(recipe, config)
    needed = BYTES_PER_WEIGHT * sum(weight.numel() for weight in network.parameters())
    _require(needed, group, f"Training this {stage.name}", "Use a larger machine, or smaller networks.")


def require_room_for_batch(name: str, learner: Learner, objective: Objective) -> None:
    """Measured on batches of one and of two. A process draws every row, but works on one piece at a time."""
    with torch.random.fork_rng([]):
        (drawn_one, kept_one), (drawn_two, kept_two) = (_bytes_for(rows, learner.network, objective) for rows in (1, 2))
    needed = (drawn_two - drawn_one) * learner.batch + (kept_two - kept_one) * learner.batch / learner.pieces
    _require(PEAK_FACTOR * needed, learner.group, f"A batch of {learner.batch:,} for the {name}", ADVICE)


def is_out_of_memory(error: Exception) -> bool:
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or "can't allocate memory" in str(error)


def _bytes_for(rows: int, network: nn.Module, objective: Objective) -> tuple[int, int]:
    """Of a batch, and of the activations that it keeps for the backward pass."""
    kept: dict[int, int] = {}

    def count(tensor: Tensor) -> Tensor:
        storage = tensor.untyped_storage()
        kept[storage.data_ptr()] = storage.nbytes()
        return tensor.detach()

    # The same seed for both sizes, since a stage may also draw how large its crops are.
    torch.manual_seed(0)
    batch = objective.draw(rows)
    with torch.autograd.graph.saved_tensors_hooks(count, lambda tensor: tensor):
        objective.losses(network, batch)
    return sum(tensor.nbytes for tensor in tensors_of(batch)), sum(kept.values())


def _require(needed: float, group: ProcessGroup, what: str, advice: str) -> None:
    if group.device.type == "cuda":
        free: float = torch.cuda.mem_get_info(group.device)[0]
    else:
        free = psutil.virtual_memory().available / group.local_size
    if needed > free:
        raise BestiaryError(
            f"{what} needs at least {needed / 1e9:,.1f} GB for each process, and {free / 1e9:,.1f} GB is free. {advice}"
        )
