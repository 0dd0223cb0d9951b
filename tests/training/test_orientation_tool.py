import runpy
from pathlib import Path

from safetensors.torch import load_file

from bestiary.networks.orientation import OrientationNet
from bestiary.training.logger import log_path, read_log

ROOT = Path(__file__).parents[2]


def test_tool_trains_weights_that_the_orientation_network_takes(tmp_path):
    runpy.run_path(ROOT / "tools/train_orientation.py")["main"](ROOT / "tests/stored/format-1/dataset", tmp_path, 1)
    assert not OrientationNet().load_state_dict(load_file(tmp_path / "orientation.safetensors")).missing_keys
    assert 0 <= read_log(log_path(tmp_path, "orientation"))[-1]["validation"]["median_angle"] <= 180
