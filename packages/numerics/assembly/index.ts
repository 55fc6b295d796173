// Whatever is exported here becomes a typed method of `workspace.kernels`.
export { stepAdagrad } from "./adagrad";
export { countIntersections, splitSets } from "./bitsets";
export {
  invertChoiceCurvatures,
  invertCurvatures,
  multiplyEach,
  residualsToCurvatures,
  solveCentred,
} from "./curvature";
export { advanceColumn, leastInColumn } from "./edit-distance";
export { Activation, activateRows, fillUniform, gatherRows, propagateBack } from "./layers";
export { Loss, lossAndResiduals, sigmoidRow, softmaxRow } from "./losses";
export { sparseProduct } from "./sparse-product";
export { divideTable, marginaliseTable, multiplyTable, Semiring } from "./tables";
export { countColumns, transposeRows } from "./transpose";
export { catchUpRows, Rule, updateRows } from "./updates";
export { combine, dot, largestSize } from "./vectors";
