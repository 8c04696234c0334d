import * as z from 'zod';

// The page forbids eval. zod probes for it as each schema is built, so this must run before any is.
z.config({ jitless: true });
