import * as z from 'zod';

export const keepPolicySchema = z.enum(['score_improvement', 'pass_only']);

export const slugSchema = z.string().regex(/^[a-z0-9][a-z0-9-]{0,47}$/);

export const researchSchema = z.object({
  keepPolicy: keepPolicySchema,
  slug: slugSchema,
});
/** Present only on an autoresearch interview. */
export type Research = z.infer<typeof researchSchema>;
