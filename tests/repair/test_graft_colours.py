import numpy as np
import pytest

from bestiary.repair.painting import matching_colours


@pytest.mark.parametrize("ground", [(150, 70, 20), (40, 60, 160), (230, 200, 90)])
@pytest.mark.parametrize("marking", [(10, 10, 10), (250, 250, 250)])
def test_a_graft_takes_light_and_dark_from_the_models_coat_but_no_hue(ground, marking):
    random = np.random.default_rng(0)
    given, places = random.uniform(0, 30, (3000, 3)), random.uniform(0, 30, (500, 3)) + (0, 0, 50)

    def mottled_grey(points):
        return np.repeat(128 + 60 * np.sin(points[:, :1]), 3, axis=1)

    def coat(points):
        return np.where(points[:, 2:] > 70, marking, ground)

    none = np.empty((0, 3))
    colours = matching_colours(places, given, mottled_grey, coat, none, none).astype(int)
    assert np.ptp(colours, axis=1).max() <= 1
    is_marked = places[:, 2] > 70
    assert np.sign(marking[0] - 128) * (colours[is_marked].mean() - colours[~is_marked].mean()) > 20
