import { InputError } from "../errors.ts";

export type RefusalReason =
  | "unauthenticated"
  | "forbidden"
  | "not-found"
  | "conflict"
  | "too-large"
  | "too-often";

/** An InputError that the API answers with a status of its own. Any other gets 400. */
export class Refusal extends InputError {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
