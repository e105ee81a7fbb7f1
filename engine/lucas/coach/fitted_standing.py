"""Written by ``lucas.tools.fit_standing``: a weight for each feature of a standing."""

FITTED: dict[str, tuple[float, ...]] = {
    "two-deck": (2.0, -1.39, -0.65, 0.35, -0.17, 3.19, 0.03),
    "one-deck": (0.22, -3.1, 9.46, 5.57, 3.97, 6.3, -20.66),
    "limited": (-0.24, -0.69, 0.73, 0.85, -0.29, 1.63, -0.8),
    "forty-thieves": (-2.26, -0.17, 1.56, 1.82, -0.29, 0.56, -0.76),
}
