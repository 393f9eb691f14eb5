// Apart from opencv.ts, so that using it does not bundle OpenCV: the app fetches that by itself.

interface Deletable {
  delete(): void;
}

/** Hands an OpenCV object to the enclosing `withCleanup`, and returns it. */
export type Keep = <T extends Deletable>(object: T) => T;

/** Runs `work`, then deletes everything that it passed to `keep`: OpenCV's objects are never garbage-collected. */
export function withCleanup<Result>(work: (keep: Keep) => Result): Result {
  const kept: Deletable[] = [];
  try {
    return work((object) => {
      kept.push(object);
      return object;
    });
  } catch (thrown) {
    // OpenCV throws bare numbers, which carry no stack.
    throw typeof thrown === 'number' ? new Error(`OpenCV failed with code ${thrown}`) : thrown;
  } finally {
    for (const object of kept) object.delete();
  }
}
