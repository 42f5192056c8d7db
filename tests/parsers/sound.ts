import { campaign } from "../support/mutate.ts";

/** Each input ends in a result or a clear refusal, and the inputs reach both. */
export const SOUND = { faults: [], hasResults: true, hasRefusals: true };

export async function soundnessOf(inputs, read) {
  const { results, refusals, faults } = await campaign(inputs, read);
  return { faults, hasResults: results > 0, hasRefusals: refusals > 0 };
}
