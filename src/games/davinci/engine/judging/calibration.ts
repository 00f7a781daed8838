// Written by bench/review/calibrate.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted weights

/** A logistic regression for each kind of table: a weight for each input of an `Appraisal`, then the bias. */
export const CALIBRATION = {
  duel: [
    0.726, 0.805, -0.067, 1.017, -0.115, 0.132, -0.366, -0.341, -0.63, 0.223, 0.016, -0.123, 0.233, -0.201, -0.214,
    0.16, 0.006,
  ],
  crowd: [
    0.945, 0.596, 0.057, 0.414, 0.719, -0.06, -0.346, -0.15, -0.209, 0.043, 0.038, -0.003, 0.21, -0.05, -0.187, 0.03,
    -0.102,
  ],
  pairs: [
    -0.054, 2.184, 0.051, -1.114, -0.938, 0.557, -0.066, 0.863, -0.604, -0.101, 0.118, 0.075, -0.063, 0.013, 0.019,
    -0.452,
  ],
};
