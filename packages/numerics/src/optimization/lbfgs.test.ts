import { expect, it } from "vitest";
import { Workspace } from "../kernels/workspace.ts";
import { numericGradient } from "../testing/plain-kernels.ts";
import { minimize } from "./lbfgs.ts";

const rosenbrock = ([x, y]) => (1 - x) ** 2 + 100 * (y - x * x) ** 2;

function search(maxIterations) {
  const workspace = new Workspace();
  const point = workspace.floats([-1.2, 1]);
  const objective = {
    valueAt: ({ view }) => rosenbrock(view),
    gradientAt: ({ view }, gradient) => gradient.view.set(numericGradient(rosenbrock, [...view])),
    measureCurvature: () => {},
    precondition: (source, target) => target.view.set(source.view),
  };
  return {
    ...minimize(workspace, objective, point, { tolerance: 1e-8, maxIterations }),
    point: [...point.view],
  };
}

it("follows Rosenbrock's valley to its minimum", () => {
  expect(search(200)).toMatchObject({ converged: true, point: [expect.closeTo(1, 3), expect.closeTo(1, 3)] });
});

it("says when it was cut short", () => {
  const { converged, iterations, objective, point } = search(3);
  expect([converged, iterations, objective]).toEqual([false, 3, rosenbrock(point)]);
});
