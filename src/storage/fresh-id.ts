const ID_BYTES = 8;

/** Random enough that two phones never make the same one. `randomUUID` would need a secure address. */
export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join('');
