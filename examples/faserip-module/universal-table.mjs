// FASERIP's Universal Table, as a module for a virtual tabletop might have it.
// One number is wrong on purpose, for `aswritten conform` to find.

const COLOURS = ["green", "yellow", "red"];

// For each rank, the lowest percentile roll that gives each colour.
const COLUMNS = {
  shift_0: [66, 95, 100],
  feeble: [61, 91, 100],
  poor: [56, 86, 100],
  typical: [51, 81, 98],
  good: [46, 76, 98],
  excellent: [40, 71, 95],
  remarkable: [36, 66, 95],
  incredible: [31, 61, 91],
  amazing: [26, 56, 91],
  monstrous: [21, 51, 86],
  unearthly: [16, 46, 86],
  shift_x: [11, 41, 81],
  shift_y: [7, 41, 81],
  shift_z: [4, 36, 76],
  class_1000: [2, 36, 76],
  class_3000: [2, 31, 71],
  class_5000: [2, 26, 66],
  beyond: [2, 21, 61],
};

export function lowestRoll(rank, colour) {
  return COLUMNS[rank][COLOURS.indexOf(colour)];
}

export function feat(rank, colour, rollD100 = () => 1 + Math.floor(Math.random() * 100)) {
  return rollD100() >= lowestRoll(rank, colour);
}
