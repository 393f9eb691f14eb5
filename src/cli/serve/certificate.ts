import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { dirname, join } from 'node:path';
import { generate } from 'selfsigned';
import { cacheFolder } from '../cache-folder';

interface Certificate {
  readonly key: string;
  readonly cert: string;
}

const DAY_MS = 86_400_000;
/** Apple's devices refuse certificates that last over 398 days. */
const LIFETIME_DAYS = 365;
/** X.509's numbers for the kinds of alternative name. */
const DNS_NAME = 2;
const IP_ADDRESS = 7;

const cachePath = (): string => join(cacheFolder(), 'certificate.json');

async function cachedFor(hosts: readonly string[]): Promise<Certificate | null> {
  try {
    const { key, cert }: Certificate = JSON.parse(await readFile(cachePath(), 'utf8'));
    const parsed = new X509Certificate(cert);
    const covers = hosts.every((host) => (isIP(host) ? parsed.checkIP(host) : parsed.checkHost(host)));
    const lasts = Date.parse(parsed.validTo) > Date.now() + DAY_MS;
    return covers && lasts && parsed.checkPrivateKey(createPrivateKey(key)) ? { key, cert } : null;
  } catch {
    return null;
  }
}

async function signFor(hosts: readonly string[]): Promise<Certificate> {
  const altNames = hosts.map((host) =>
    isIP(host) ? ({ type: IP_ADDRESS, ip: host } as const) : ({ type: DNS_NAME, value: host } as const),
  );
  const signed = await generate([{ name: 'commonName', value: 'Toy Rangefinder' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind this computer's.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFETIME_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { key: signed.private, cert: signed.cert };
}

/** A self-signed certificate, kept between runs so that a phone shows its warning only once. */
export async function certificateFor(hosts: readonly string[]): Promise<Certificate> {
  const cached = await cachedFor(hosts);
  if (cached) return cached;
  const certificate = await signFor(hosts);
  try {
    await mkdir(dirname(cachePath()), { recursive: true, mode: 0o700 });
    await writeFile(cachePath(), JSON.stringify(certificate), { mode: 0o600 });
  } catch {
    process.stderr.write(`Cannot keep the certificate in ${cachePath()}, so phones will warn about it on each run.\n`);
  }
  return certificate;
}
