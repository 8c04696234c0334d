import * as z from 'zod';

/** A text that the user gave with the idea. It is kept, because its file may not last. */
export const attachmentSchema = z.object({
  /** Its path in the project, or else its file's name. */
  name: z.string(),
  /** Where a selection starts. Counted from 1. */
  firstLine: z.int().min(1),
  text: z.string(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

const LINK = /\bhttps?:\/\/[^\s<>"`]*[^\s<>"`.,;:!?)\]'’”]/g;
/** Addresses of this kind are examples in a requirement, and nothing to read. */
const EXAMPLE_HOST = /^https?:\/\/(?:localhost|127\.0\.0\.1)\b/;

export function findLinks(text: string): string[] {
  return [...new Set(text.match(LINK))].filter((link) => !EXAMPLE_HOST.test(link));
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, '');
}

export const LINK_NOTICE =
  'Links are not opened. Yours is kept under References in the spec: paste what matters from it.';
