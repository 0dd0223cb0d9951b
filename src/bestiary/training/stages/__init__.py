"""Each file declares one stage whole, and `registry` lists them.

Opening a model imports them all. So they import what only training needs, such as Numba and h5py, where it is used.
"""
