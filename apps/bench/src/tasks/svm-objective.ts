import type { Examples, LinearModel, Loss } from "@tallygram/svm/internal";

const LOSS_FUNCTIONS: Record<Loss, (margin: number) => number> = {
  l1: (margin) => Math.max(0, 1 - margin),
  l2: (margin) => Math.max(0, 1 - margin) ** 2,
  logistic: (margin) => Math.log1p(Math.exp(-margin)),
};

/** Returns |w|^2 / 2 + C * loss. It uses only the weights, so models from different programs are comparable. */
export function computePrimalObjective(model: LinearModel, examples: Examples, C: number): number {
  const computeLoss = LOSS_FUNCTIONS[model.data.loss];
  let loss = 0;
  for (const [row, label] of examples.labels.entries()) {
    const scores = model.computeRowScores(examples, row);
    const goldIndex = model.labels.indexOf(label);
    if (model.data.kind === "k") {
      loss += computeLoss(scores[goldIndex] - Math.max(...scores.filter((_, index) => index !== goldIndex)));
    } else {
      for (let column = 0; column < model.columnCount; column++)
        loss += computeLoss(column === goldIndex ? scores[column] : -scores[column]);
    }
  }
  return model.data.matrix.reduce((sum, weight) => sum + (weight * weight) / 2, C * loss);
}
