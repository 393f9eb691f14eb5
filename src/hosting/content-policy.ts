// The content security policy and the other headers, for the page itself, for the service worker and for `rangefinder serve`.

type Policy = Readonly<Record<string, string>>;

const PAGE: Policy = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'font-src': "'self'",
  'img-src': "'self' blob:",
  'connect-src': "'self'",
  'worker-src': "'self'",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
};

/** OpenCV writes its bindings as it starts, and carries its WebAssembly as a data address. */
const VISION: Policy = {
  'default-src': "'none'",
  'script-src': "'self' 'unsafe-eval'",
  'connect-src': "'self' data:",
};

/** The build gives the vision worker's script this name, and a hash. */
export const VISION_WORKER = 'vision-worker';

/** The second is each of the segmenter's threads. */
const VISION_WORKER_PATH = new RegExp(`/assets/(${VISION_WORKER}|ort-wasm-simd-threaded)-[\\w-]+\\.js$`);

const textOf = (policy: Policy): string =>
  Object.entries(policy)
    .map((directive) => directive.join(' '))
    .join('; ');

/** For a `meta` element, which holds on any host, but can neither forbid framing nor bind a worker. */
export const PAGE_POLICY = textOf(PAGE);

/** The headers for a file of the build. A worker obeys those that came with its own script. */
export const headersFor = (path: string): Readonly<Record<string, string>> => ({
  'Content-Security-Policy': textOf(VISION_WORKER_PATH.test(path) ? VISION : { ...PAGE, 'frame-ancestors': "'none'" }),
  // These two isolate the page, which lets the segmenter use threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
});
