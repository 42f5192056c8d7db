import { Socket } from "node:net";
import { createInterface } from "node:readline";

/** Its file descriptor. */
export const SIDE_CHANNEL = 3;

/** A JavaScript host's line to gridcade, apart from stdout, which the user's code may print to. */
export class SideChannel {
  readonly #socket = new Socket({ fd: SIDE_CHANNEL, readable: true, writable: true });

  constructor() {
    [process.stdout, process.stderr].forEach(writeAtOnce);
  }

  /** Throws if the message is not JSON. */
  send(message: object): void {
    this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Ends when gridcade hangs up. */
  async *messages<Message>(): AsyncGenerator<Message> {
    for await (const line of createInterface({ input: this.#socket })) {
      yield JSON.parse(line) as Message;
    }
  }
}

/** Otherwise what an endless loop prints piles up in this process, and gridcade never sees it. */
function writeAtOnce(stream: NodeJS.WriteStream): void {
  const { _handle: handle } = stream as { _handle?: { setBlocking?(isBlocking: boolean): void } };
  handle?.setBlocking?.(true);
}
