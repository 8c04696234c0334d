import { parse, stringify, TomlError } from 'smol-toml';
import { type ConfigFormat, lineEndOf } from './config-format';
import { SERVER_NAME } from './server-command';

// No TOML library keeps comments, so the entry is a marked block at the end of the file.

const START = '# deep-interview: start of what Connect an Agent added';
const END = '# deep-interview: end';
const BLOCK = new RegExp(`(?:^|\\r?\\n)${START}\\r?\\n[^]*?\\n${END}(?:\\r?\\n|$)`);

export const TOML_CONFIG: ConfigFormat = {
  parse(text) {
    try {
      return parse(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw new SyntaxError(`invalid TOML on line ${error.line}`, { cause: error });
    }
  },
  add(text, section, entry) {
    const tables = stringify({ [section]: { [SERVER_NAME]: entry } }).trim();
    const block = `${text === '' ? '' : '\n'}${START}\n${tables}\n${END}\n`;
    return text + block.replaceAll('\n', lineEndOf(text));
  },
  locate(text) {
    const found = BLOCK.exec(text);
    return found ? { offset: found.index, length: found[0].length } : undefined;
  },
  remove(text) {
    const found = BLOCK.exec(text);
    if (!found) return text;
    const isUsersComment = (line: string): boolean =>
      /^\s*#/.test(line) && ![START, END].includes(line.trim());
    const comments = found[0]
      .split(/(?<=\n)/)
      .filter(isUsersComment)
      .join('');
    const before = text.slice(0, found.index);
    const after = comments + text.slice(found.index + found[0].length);
    return /[^\n]$/.test(before) && after !== ''
      ? before + lineEndOf(text) + after
      : before + after;
  },
};
