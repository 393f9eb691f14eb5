import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

/** Bridges and tunnels, which no phone on the Wi-Fi can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|wg|tailscale|vEthernet)/i;
const EVERY_ADDRESS = [undefined, '0.0.0.0', '::'];

/** Where a phone may find a server that listens on `host`, the likeliest first. */
export function phoneAddresses(host: string | undefined, interfaces: Interfaces): string[] {
  if (host && !EVERY_ADDRESS.includes(host)) return [host];
  return Object.entries(interfaces)
    .toSorted(([first], [second]) => Number(VIRTUAL_INTERFACE.test(first)) - Number(VIRTUAL_INTERFACE.test(second)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export const httpsAddress = (host: string, port: number): string =>
  `https://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
