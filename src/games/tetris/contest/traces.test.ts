import { expect, test } from "vitest";
import { contestTraces } from "../../../../tests/support/fixtures.ts";
import { toMove } from "./controller/answer.ts";
import { makeResult, makeStatus } from "./controller/status.ts";
import { tetrisContest } from "./game.ts";
import { PIECE_COLORS } from "./pieces.ts";

const traces = contestTraces();

function start({ level, seed, game_time, block_num_max, shape_list_max, ...rest }) {
  const order = rest.piece_order?.map((id) => [id, 0, 0, 1]);
  const options = {
    level,
    gameTime: game_time,
    blockLimit: block_num_max,
    queueLength: shape_list_max,
    hate: rest.next_shape_mode === "hate",
    art: order && { colors: PIECE_COLORS, order },
  };
  return tetrisContest.start(options, seed);
}

function digitsOf(cells) {
  return cells.join("").replace(/^0+/, "");
}

/** A status in the short form that most traces keep. */
function abridge({ field_info, block_info: block, judge_info }) {
  return {
    board: digitsOf(field_info.backboard),
    piece: [block.currentShape.index, block.currentX, block.currentY, block.currentDirection],
    next: Object.values(block.nextShapeList)
      .slice(1)
      .map(({ index }) => index),
    hold: block.holdShape.index,
    block_index: judge_info.block_index,
    score: judge_info.score,
  };
}

test("all the recorded games are here", () => {
  expect(traces).toHaveLength(19);
});

test.each(traces)("%s matches the original turn by turn", (_name, trace) => {
  const match = start(trace.options);
  trace.turns.forEach(({ move, ...recorded }, turn) => {
    const status = makeStatus(match, "default");
    const shown = recorded.status ? { status } : abridge(status);
    expect({ turn, ...shown }).toEqual({ turn, ...recorded });
    match.step(toMove({ strategy: move }, match));
  });
  expect(match.outcome).toBe("finished");
  expect(digitsOf(match.observe().cells)).toBe(trace.final_board);
  // As text, because the order of the keys is part of the original's file.
  expect(JSON.stringify(makeResult(match, "default"))).toBe(JSON.stringify(trace.result));
});
