import { createRandom } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { ParserState } from "../src/network/parser-state.ts";
import { findOptimalMoves } from "../src/train/oracle.ts";

const LENGTH = 6;

function replayMoves(moves) {
  const state = new ParserState(1);
  state.reset(LENGTH);
  for (const move of moves) state.applyMove(move);
  return state;
}

const getLegalMoves = (state) => [0, 1, 2].filter((move) => move >= state.firstMove && move < state.endMove);

function generateMoves(maxLength, random) {
  const moves = [];
  while (moves.length < maxLength && !replayMoves(moves).isDone) {
    const legalMoves = getLegalMoves(replayMoves(moves));
    moves.push(legalMoves[Math.floor(random() * legalMoves.length)]);
  }
  return moves;
}

/** Returns the largest number of correct heads in any continuation of `moves`, by exhaustive search. */
function findBestScore(moves, heads) {
  const state = replayMoves(moves);
  if (state.isDone) return heads.filter((head, word) => state.heads[word] === head).length;
  return Math.max(...getLegalMoves(state).map((move) => findBestScore([...moves, move], heads)));
}

test("the oracle agrees with an exhaustive search", () => {
  const random = createRandom(1);
  let agreementCount = 0;
  for (let trial = 0; trial < 200; trial++) {
    const heads = replayMoves(generateMoves(Number.POSITIVE_INFINITY, random)).heads.slice(0, LENGTH);
    const moves = generateMoves(Math.floor(random() * 6), random);
    const state = replayMoves(moves);
    const bestScore = findBestScore(moves, heads);
    const expected = getLegalMoves(state).filter(
      (move) => findBestScore([...moves, move], heads) === bestScore,
    );
    const actual = findOptimalMoves(state, { heads, labels: new Int32Array(LENGTH) });
    // The oracle is exact while the gold tree is reachable.
    if (bestScore === LENGTH) expect(actual).toEqual(expected);
    if (actual.every((move) => expected.includes(move))) agreementCount++;
  }
  // After an error it can be suboptimal, because its costs ignore that there is only one root.
  expect(agreementCount).toBeGreaterThan(180);
});
