/** For dice that nobody needs to roll the same way again. */
export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
