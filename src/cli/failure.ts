/** A failure that the user can mend. Its message is one sentence that names the cause and the cure. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export const badArgument = (message: string): Failure => new Failure('bad-argument', message);
