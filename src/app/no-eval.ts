// Zod compiles its parsers with eval where it can, and even its trying breaks the content security policy.
// Import this before any schema is made, in the page and in each worker but the vision one.
import { config } from 'zod/v4/core';

config({ jitless: true });
