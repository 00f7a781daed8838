// Written by bench/review/calibrate.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted weights

/** A logistic regression for each kind of table: a weight for each input of an `Appraisal`, then the bias. */
export const CALIBRATION = {
  duel: [
    1.066, 0.845, -0.134, 0.775, 0.504, 0.061, -0.671, -1.026, -0.562, 0.029, -0.221, -0.138, 0.372, -0.038, 0.169,
    0.007, 0.224,
  ],
  crowd: [
    0.972, 0.716, 0.012, 0.461, 0.359, 0.017, -0.353, -0.392, -0.234, 0.095, 0.049, -0.001, 0.105, 0.101, -0.114,
    -0.049, -0.177,
  ],
  pairs: [
    -0.06, 2.15, 0.038, -1.066, -0.841, 0.6, -0.188, 0.865, -0.57, -0.127, 0.121, -0.011, -0.071, 0.072, 0.011, -0.452,
  ],
};
