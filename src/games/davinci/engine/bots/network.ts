/**
 * A small neural network: rectified units and a linear one, each a row of weights for the inputs, then a bias, then
 * its weight in the output. The output is the logit of the chance to win.
 */
export type Network = readonly (readonly number[])[];

/** One network for a single opponent, one for more. */
export interface Networks {
  readonly duel: Network;
  readonly crowd: Network;
}

/** Fixes the last inputs, which a search does not change, and gives the chance to win as a function of the first. */
export function withLastInputs(network: Network, last: readonly number[]): (first: readonly number[]) => number {
  const size = (network[0]?.length ?? 0) - 2;
  const offset = size - last.length;
  const biases: number[] = [];
  for (const unit of network) {
    let bias = unit[size] ?? 0;
    for (let input = 0; input < last.length; input++) bias += (last[input] ?? 0) * (unit[offset + input] ?? 0);
    biases.push(bias);
  }
  return (first) => {
    let logit = 0;
    for (let index = 0; index < network.length; index++) {
      const unit = network[index] ?? [];
      let level = biases[index] ?? 0;
      for (let input = 0; input < first.length; input++) level += (first[input] ?? 0) * (unit[input] ?? 0);
      if (level > 0 || index === 0) logit += level * (unit[size + 1] ?? 0);
    }
    return 1 / (1 + Math.exp(-logit));
  };
}
