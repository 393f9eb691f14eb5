/** Frees bytes now. WebKit lets garbage grow as large as all that is live, the networks' memory included, before it collects. */
export const release = ({ buffer }: ArrayBufferView): void => void (buffer as ArrayBuffer).transfer?.(0);
