"""Ways to finish a grid without Swaps: `exact` for 3x3, `beam` for 4x4, `rough` without NumPy."""
