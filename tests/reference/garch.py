"""Fits a GARCH(1,1) with SciPy. Usage: garch.py RETURNS. Prints the mean, omega, alpha, beta and the objective."""

import sys

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.signal import lfilter

returns = np.loadtxt(sys.argv[1])
scale = float(np.std(returns))
units = np.array([scale, scale**2, 1, 1])


def objective(scaled: NDArray[np.float64]) -> float:
    mean, omega, alpha, beta = scaled * units
    squares = (returns - mean) ** 2
    pushes = np.concatenate(([np.mean(returns**2)], omega + alpha * squares[:-1]))
    variances = lfilter([1], [1, -beta], pushes)
    return float(np.sum(np.log(2 * np.pi * variances) + squares / variances)) / 2


fit = minimize(
    objective,
    [0, 0.1, 0.1, 0.8],
    method="L-BFGS-B",
    jac="3-point",
    bounds=[(None, None), (1e-9, None), (0, 1), (0, 1)],
    options={"ftol": 1e-16, "gtol": 1e-10},
)
print(*(f"{number:.17g}" for number in [*(fit.x * units), fit.fun]))
