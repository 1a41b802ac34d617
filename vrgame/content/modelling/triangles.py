"""Arithmetic on whole arrays of vectors and triangles."""

import numpy as np

from vrgame.maths.kernels import Table


def lengths(vectors: Table) -> Table:
    return np.asarray(np.sqrt(dots(vectors, vectors)))


def dots(a: Table, b: Table) -> Table:
    return np.asarray(np.einsum("...i,...i", a, b))


def units(vectors: Table) -> Table:
    """Directions; zero where there is none."""
    return np.asarray(vectors / np.maximum(lengths(vectors), 1e-30)[..., None])


def spans(corners: Table) -> Table:
    """Each triangle's normal times its area, from corners of shape (n, 3, 3)."""
    return np.asarray(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2)


def sums(groups: Table, values: Table, count: int) -> Table:
    """The sum of the rows of `values` in each of `count` groups."""
    return np.column_stack([np.bincount(groups, column, count) for column in values.T])


def distinct(*columns: Table) -> tuple[Table, Table]:
    """The first row of each distinct kind, and each row's kind."""
    rows = np.ascontiguousarray(np.column_stack(columns).round(), np.int64)
    _, first, kinds = np.unique(rows.view(f"V{rows.shape[1] * 8}")[:, 0], True, True)
    return first, kinds


def matches(a: Table, b: Table) -> tuple[Table, Table]:
    """Every pair of indices (i, j) for which `a[i] == b[j]`."""
    order = np.argsort(b, kind="stable")
    first = np.searchsorted(b[order], a)
    counts = np.searchsorted(b[order], a, "right") - first
    i = np.arange(len(a)).repeat(counts)
    return i, order[np.arange(len(i)) + (first + counts - counts.cumsum())[i]]
