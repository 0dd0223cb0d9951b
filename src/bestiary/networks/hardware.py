"""Where the networks run, and in which precision."""

import ctypes
import platform
import re
from dataclasses import dataclass

import torch

from bestiary.errors import BestiaryError, require_known

PRECISIONS = {"float32": torch.float32, "bfloat16": torch.bfloat16}
# Options of glibc's mallopt.
M_TRIM_THRESHOLD = -1
M_MMAP_THRESHOLD = -3


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype

    @classmethod
    def choose(cls, device: str | torch.device | None = None, precision: str | None = None) -> "Hardware":
        """By default CUDA if there is one, and bfloat16 only where it is not emulated."""
        name = str(device or ("cuda" if torch.cuda.is_available() else "cpu")).lower()
        kind, numbered, number = name.partition(":")
        require_known("device", kind, ("cpu", "cuda"))
        if numbered and not (kind == "cuda" and re.fullmatch(r"0|[1-9][0-9]{0,3}", number)):
            raise BestiaryError(f"Unknown device '{name}'. Write cpu, cuda, or cuda:N for GPU number N.")
        if kind == "cuda":
            _require_gpu(int(number or 0))
        precision = precision or ("bfloat16" if _has_bfloat16(name) else "float32")
        require_known("precision", precision, PRECISIONS)
        return cls(torch.device(name), PRECISIONS[precision])

    def place(self, network: torch.nn.Module) -> None:
        network.to(self.device)
        for layer in network.modules():
            if isinstance(layer, torch.nn.Conv3d):
                layer.weight.data = layer.weight.data.contiguous(memory_format=torch.channels_last_3d)

    def settle(self, network: torch.nn.Module) -> None:
        """Round the weights that autocast would round again at every call. They can no longer be trained."""
        for layer in network.modules():
            if isinstance(layer, torch.nn.Conv3d | torch.nn.Conv1d | torch.nn.Linear):
                layer.to(self.dtype)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)


def _require_gpu(number: int) -> None:
    if not torch.cuda.is_available():
        raise BestiaryError("PyTorch finds no CUDA device here. Use --device cpu.")
    if number >= (count := torch.cuda.device_count()):
        raise BestiaryError(f"There is no cuda:{number}: PyTorch finds {count} here, and numbers them from 0.")


def _has_bfloat16(device: str) -> bool:
    if device != "cpu":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    # oneDNN also says yes to plain AVX-512, where it emulates; the CPU also says yes when oneDNN is capped.
    return torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def reuse_freed_memory() -> None:
    """glibc hands each large tensor back to the system, and faulting it in again slows every step."""
    if platform.libc_ver()[0] == "glibc":
        for option in (M_TRIM_THRESHOLD, M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, 1 << 30)
