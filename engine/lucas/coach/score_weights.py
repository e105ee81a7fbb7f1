"""Written by ``lucas.tools.fit_standing``: the weights of `score_estimate.features`."""

SCORE_WEIGHTS: dict[str, tuple[float, ...]] = {
    "two-deck": (0.15, -1.01, -0.23, 1.45, -0.07, 2.29, 0.09),
    "one-deck": (-1.68, -1.05, 11.35, 5.75, -4.67, -13.73, -12.48),
    "limited": (-2.19, -0.35, 3.82, 2.62, -0.57, -1.16, -1.92),
    "forty-thieves": (-1.62, -0.29, 0.95, 1.29, -0.23, 0.27, -0.55),
    "fortunes-favor": (-1.82, -1.61, 5.98, 9.49, -12.65, -2.54, -15.06),
    "blockade": (5.11, -1.52, -3.95, -1.03, -0.21, 2.39, 0.34),
    "josephine": (-1.7, -0.3, 3.67, 1.78, -0.8, -0.71, -1.53),
}
