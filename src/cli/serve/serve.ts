import { once } from 'node:events';
import { createServer as createHttpServer, type Server } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { Failure } from '../failure';
import { userPath } from '../files';
import { packageFile } from '../package-files';
import { httpsAddress, phoneAddresses } from './addresses';
import { builtFiles } from './built-files';
import { certificateFor } from './certificate';

export interface ServeOptions {
  readonly host?: string;
  readonly port: number;
  readonly httpsPort: number;
  readonly https: boolean;
  readonly dir?: string;
}

interface Serving {
  /** What to tell the user: the addresses, and a QR code for the phone. */
  readonly greeting: string;
  stop(): void;
}

const LOOPBACK = '127.0.0.1';

async function listen(server: Server, host: string | undefined, port: number, portFlag: string): Promise<number> {
  try {
    await once(server.listen({ host, port }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cure = `choose another with ${portFlag}`;
    if (code === 'EADDRINUSE') throw new Failure('port-busy', `Port ${port} is in use by another program: ${cure}.`);
    if (code === 'EACCES') throw new Failure('port-forbidden', `You may not listen on port ${port}: ${cure}.`);
    throw new Failure('bad-argument', `Cannot listen on ${host} (${code}): give --host an address of this computer.`);
  }
}

function invitation(addresses: readonly string[]): string[] {
  const [likeliest, ...others] = addresses;
  if (!likeliest) return ['This computer is on no network, so no phone can reach it: join the Wi-Fi and start again.'];
  return [
    `On a phone on the same Wi-Fi: ${likeliest}`,
    ...others.map((address) => `  or ${address}`),
    renderUnicodeCompact(likeliest, { border: 2 }),
    'The phone warns once about the certificate, which this computer made: choose to go on.',
  ];
}

/** Plain HTTP stays on this computer. Phones get HTTPS, without which they refuse to open the camera. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const files = await builtFiles(options.dir ? userPath(options.dir) : packageFile('dist'));
  const local = createHttpServer(files);
  const servers = [local];
  const stop = (): void => {
    for (const server of servers) server.close().closeAllConnections();
  };
  try {
    const lines = [`On this computer: http://localhost:${await listen(local, LOOPBACK, options.port, '--port')}/`];
    if (options.https) {
      const hosts = phoneAddresses(options.host, networkInterfaces());
      const secure = createHttpsServer(await certificateFor(['localhost', ...hosts]), files);
      servers.push(secure);
      const port = await listen(secure, options.host, options.httpsPort, '--https-port');
      lines.push(...invitation(hosts.map((host) => httpsAddress(host, port))));
    }
    return { greeting: `${[...lines, 'Press Ctrl+C to stop.'].join('\n')}\n`, stop };
  } catch (error) {
    stop();
    throw error;
  }
}
