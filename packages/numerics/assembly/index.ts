// Whatever is exported here becomes a typed method of `workspace.kernels`.
export { invertCurvatures, multiplyEach, residualsToCurvatures, solveCentred } from "./curvature";
export { Activation, activateRows, fillUniform, gatherRows, propagateBack } from "./layers";
export { Loss, lossAndResiduals, sigmoidRow, softmaxRow } from "./losses";
export { sparseProduct } from "./sparse-product";
export { countColumns, transposeRows } from "./transpose";
export { catchUpRows, Rule, updateRows } from "./updates";
export { combine, dot, largestSize } from "./vectors";
