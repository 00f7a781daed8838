// Written by bench/review/calibrate.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted weights

/** A logistic regression for each kind of table: a weight for each input of an `Appraisal`, then the bias. */
export const CALIBRATION = {
  duel: [1.059, 0.814, 0.899, -0.688, -1.04, -0.589, -0.03, -0.282, 0.032, 0.327, -0.018, 0.095, 0.028, 0.468],
  crowd: [0.975, 0.74, 0.667, -0.356, -0.394, -0.253, 0.031, 0.008, 0.007, 0.078, 0.116, -0.174, -0.032, 0.021],
  pairs: [
    0.499, 1.777, 0.15, -1.016, -0.793, 0.362, -0.276, 0.998, -0.522, 0.013, -0.152, 0.335, -0.355, -0.452, 0.471,
    -0.587,
  ],
};
