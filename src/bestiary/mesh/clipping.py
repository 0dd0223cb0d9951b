"""Cut a mesh along the zero line of a value that each vertex has."""

import numpy as np

from bestiary.mesh.topology import are_proper, compacted


def clipped(vertices: np.ndarray, faces: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The vertices and faces where the values are not negative, and the row of the face that each is a piece of."""
    inside = (values >= 0)[faces]
    counts = inside.sum(axis=1)
    whole, cut = np.flatnonzero(counts == 3), np.flatnonzero((counts == 1) | (counts == 2))
    is_tip = counts[cut] == 1
    # Each cut face is turned so that `a` is the corner that is alone on its side.
    alone = (inside[cut] == is_tip[:, None]).argmax(axis=1)
    a, b, c = (faces[cut, (alone + step) % 3] for step in range(3))

    crossed = np.concatenate([np.column_stack([a, b]), np.column_stack([a, c])])
    crossed = np.where(np.tile(is_tip, 2)[:, None], crossed, crossed[:, ::-1])
    edges, numbers = np.unique(crossed, axis=0, return_inverse=True)
    kept, lost = edges.T
    shares = values[kept] / (values[kept] - values[lost])
    crossings = vertices[kept] + shares[:, None] * (vertices[lost] - vertices[kept])
    # A vertex that lies on the line is its own crossing.
    ab, ac = np.where(shares > 0, len(vertices) + np.arange(len(edges)), kept)[numbers].reshape(2, -1)

    tips = np.column_stack([a, ab, ac])[is_tip]
    halves = [np.column_stack(corners)[~is_tip] for corners in ((ab, b, c), (ab, c, ac))]
    pieces = np.concatenate([faces[whole], tips, *halves])
    rows = np.concatenate([whole, cut[is_tip], cut[~is_tip], cut[~is_tip]])
    proper = are_proper(pieces)
    return *compacted(np.concatenate([vertices, crossings]), pieces[proper]), rows[proper]


def in_box(vertices: np.ndarray, faces: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As `clipped`, between a low and a high corner."""
    rows = np.arange(len(faces))
    for corner, inwards in zip(box, (1, -1), strict=True):
        for axis in range(3):
            if ((depths := inwards * (vertices[:, axis] - corner[axis])) < 0).any():
                vertices, faces, pieces = clipped(vertices, faces, depths)
                rows = rows[pieces]
    return vertices, faces, rows
