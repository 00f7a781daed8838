// Written by bench/review/calibrate.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted weights

/** A logistic regression for each kind of table: a weight for each input of an `Appraisal`, then the bias. */
export const CALIBRATION = {
  duel: [1.062, 0.812, 0.477, -0.673, -1.038, -0.699, -0.002, -0.283, 0.031, 0.334, -0.026, 0.128, 0.023, 0.49],
  crowd: [0.976, 0.739, 0.211, -0.353, -0.392, -0.258, 0.029, 0.008, 0.007, 0.082, 0.115, -0.17, -0.034, 0.025],
  pairs: [
    0.499, 1.777, 0.15, -1.016, -0.793, 0.362, -0.276, 0.998, -0.522, 0.013, -0.152, 0.335, -0.355, -0.452, 0.471,
    -0.587,
  ],
};
