import { type ParserState, SHIFT, type Tree } from "../network/parser-state.ts";

/**
 * A dynamic oracle (Goldberg and Nivre 2013). Returns the legal moves of minimum cost from any `state`, where the cost
 * of a move is the number of arcs of the gold tree that it makes unreachable.
 */
export function findOptimalMoves(state: ParserState, { heads, labels }: Tree): number[] {
  const { stack, stackSize, next, length, labelCount } = state;
  const top = stack[stackSize - 1];
  const second = stackSize > 1 ? stack[stackSize - 2] : -1;
  let lostDependents = 0;
  for (let word = next; word < length; word++) if (heads[word] === top) lostDependents++;
  let shiftCost = 0;
  for (let index = 0; index < stackSize; index++)
    if (heads[stack[index]] === next || (heads[next] === stack[index] && index < stackSize - 1)) shiftCost++;
  const leftCost = lostDependents + Number(heads[top] === second || heads[top] > next);
  const rightCost = lostDependents + Number(heads[top] >= next);

  const hasNext = next < length;
  const minCost = Math.min(
    hasNext ? Math.min(shiftCost, leftCost) : length,
    stackSize > 1 ? rightCost : length,
  );
  const moves = hasNext && shiftCost === minCost ? [SHIFT] : [];
  const addArcMoves = (firstMove: number, head: number): void => {
    if (head === heads[top]) moves.push(firstMove + labels[top]);
    // With a wrong head, all labels are equally good.
    else for (let label = 0; label < labelCount; label++) moves.push(firstMove + label);
  };
  if (hasNext && leftCost === minCost) addArcMoves(1, next);
  if (stackSize > 1 && rightCost === minCost) addArcMoves(1 + labelCount, second);
  return moves;
}
