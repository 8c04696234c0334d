/** Edits our one entry in an agent's configuration, and leaves every other character as it is. */
export interface ConfigFormat {
  /** Throws a `SyntaxError` that says where the text is wrong. A blank text is an empty object. */
  parse(text: string): unknown;
  add(text: string, section: string, entry: object): string;
  /** Where the entry stands in the text. */
  locate(text: string, section: string): { offset: number; length: number } | undefined;
  /** Gives a blank text when nothing else is left. */
  remove(text: string, section: string): string;
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
