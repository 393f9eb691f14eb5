// The content security policy, for the page itself, for the service worker and for `rangefinder serve`.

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

const VISION_WORKER_PATH = new RegExp(`/assets/${VISION_WORKER}-[\\w-]+\\.js$`);

const textOf = (policy: Policy): string =>
  Object.entries(policy)
    .map((directive) => directive.join(' '))
    .join('; ');

/** For a `meta` element, which holds on any host, but can neither forbid framing nor bind a worker. */
export const PAGE_POLICY = textOf(PAGE);

/** The header for a file of the build. A worker obeys the one that came with its own script. */
export const policyHeaderFor = (path: string): string =>
  textOf(VISION_WORKER_PATH.test(path) ? VISION : { ...PAGE, 'frame-ancestors': "'none'" });
