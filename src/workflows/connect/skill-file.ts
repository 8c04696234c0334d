import { shortHash } from '../../storage/slugify';
import { SKILL_TEXT } from './skill-text';

function withStamp(text: string): string {
  return `${text}\n<!-- Added by Connect an Agent: ${shortHash(text)} -->\n`;
}

export const SKILL_FILE = withStamp(SKILL_TEXT);

/** True of any release's skill, for as long as nobody has edited it. */
export function isOwnSkill(file: string): boolean {
  const text = file.replaceAll('\r\n', '\n');
  return text === withStamp(text.slice(0, text.lastIndexOf('\n<!--')));
}
