import type { BrowserContext, Page } from '@playwright/test';

const VIOLATION = 'Policy violated:';

/** Runs in a page or a worker. The buffer holds what happened before it ran. */
function reportViolations(prefix: string): void {
  const tell = ({ body }) => console.warn(prefix, body.effectiveDirective, body.blockedURL, body.sourceFile);
  new ReportingObserver((reports) => reports.forEach(tell), { types: ['csp-violation'], buffered: true }).observe();
}

/** Records every request and every violation of the content security policy, in each tab and worker. */
export async function watch(context: BrowserContext) {
  const requests: string[] = [];
  const violations: string[] = [];
  const follow = (page: Page) => {
    page.on('websocket', (socket) => requests.push(socket.url()));
    // A worker may be gone before it is reached.
    page.on('worker', (worker) => worker.evaluate(reportViolations, VIOLATION).catch(() => undefined));
  };
  context.pages().forEach(follow);
  context.on('page', follow);
  context.on('request', (request) => requests.push(request.url()));
  context.on('console', (message) => message.text().startsWith(VIOLATION) && violations.push(message.text()));
  await context.addInitScript(reportViolations, VIOLATION);
  return {
    requests,
    violations,
    /** A blob's origin is that of the page that made it. */
    requestsOutside: (origin: string) =>
      requests.filter((address) => !address.startsWith('data:') && new URL(address).origin !== origin),
  };
}
