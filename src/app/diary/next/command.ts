import { z } from 'zod';
import { localStore } from '../../local-store';

/** The sides that the dice commander plays, from scene to scene until the players take them back. */
export const command = localStore('command', z.object({ commanded: z.array(z.string()).default([]) }));
