import type { ContestWeights } from "./judge.ts";

// docs/champions.md tells how these were tuned.

/** For levels 0 to 2, where four rows at once score most. */
export const FOR_FOURS: ContestWeights = {
  cell: 30.5,
  readyRow: 8.95,
  innerWell: 8.53,
  step: 8.48,
  steepness: 11.8,
  pit: 19.4,
  height: 0.9,
  danger: 10.7,
  hole: 50.5,
  holeRow: 230,
  coveringRow: 70.6,
  holeRowTransition: 9.99,
  heldI: 34.3,
  cellWithI: 1.59,
  nearClear: 14.1,
  easyClear: 47.5,
  easyFour: 150,
  easyFourWithI: 130,
  secondFourShare: 0.281,
  missingI: 1000,
  oddRowsShare: 1,
};

/** For levels 3 and 4, where all-clears do. */
export const FOR_ALL_CLEARS: ContestWeights = {
  cell: 4.04,
  readyRow: 7.37,
  innerWell: 3.25,
  step: 10.8,
  steepness: 24.4,
  pit: 17.7,
  height: 2.13,
  danger: 15.3,
  hole: 40.7,
  holeRow: 238,
  coveringRow: 59.8,
  holeRowTransition: 30.8,
  heldI: 53.8,
  cellWithI: 1.24,
  nearClear: 4000,
  easyClear: 1430,
  easyFour: 214,
  easyFourWithI: 153,
  secondFourShare: 0.0672,
  missingI: 27.6,
  oddRowsShare: 0.0859,
};
