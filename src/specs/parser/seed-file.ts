import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Scalar,
} from 'yaml';
import { ProblemError } from '../../common/problem-error';
import { oneLine } from '../../common/text-helpers';

const MAX_DEPTH = 8;
const NULL = /^(?:~|null|Null|NULL)?$/;

/** Keys match whatever their case and separators. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[^a-z]/g, '');
}

/** YAML takes the end of "Close issue #12 first" for a comment. A real comment starts with a space. */
function withCutOffText({ type, comment }: Scalar, value: string): string {
  return type === 'PLAIN' && comment && /^\S/.test(comment) ? `${value} #${comment}` : value;
}

/** A seed's values as text: `3.10` stays "3.10", and an unquoted `a: b` stays "a: b". */
export class SeedFile {
  private readonly counter = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly source: string,
    name: string,
  ) {
    const options = { schema: 'failsafe', lineCounter: this.counter, prettyErrors: false };
    this.document = parseDocument(source, options);
    try {
      const [error] = this.document.errors;
      if (error)
        throw new Error(`line ${this.counter.linePos(error.pos[0]).line}: ${error.message}`);
      // Refuses aliases that lead nowhere or multiply without bound.
      this.document.toJS({ mapAsMap: true });
    } catch (error) {
      throw new ProblemError(
        'invalid-yaml',
        `${name} is not valid YAML (${error instanceof Error ? error.message : String(error)}).`,
        'Correct it there. Indent with spaces, and quote text that holds ": " or " #".',
      );
    }
  }

  get root(): unknown {
    return this.document.contents;
  }

  at(parent: unknown, ...keys: string[]): unknown {
    return keys.reduce((node, key) => {
      const map = this.resolve(node);
      if (!isMap(map)) return undefined;
      return map.items.find((pair) => foldKey(this.text(pair.key)) === foldKey(key))?.value;
    }, parent);
  }

  text(value: unknown, depth = 0): string {
    const node = depth < MAX_DEPTH ? this.resolve(value) : undefined;
    const inner = (child: unknown): string => this.text(child, depth + 1);
    if (isSeq(node)) return node.items.map(inner).join(', ');
    if (isMap(node)) {
      const pairs = node.items.map((pair) => [inner(pair.key), inner(pair.value)] as const);
      return pairs
        .filter(([, text]) => text !== '' || pairs.length === 1)
        .map(([key, text]) => (/^(description|text)$/.test(key) ? text : `${key}: ${text}`.trim()))
        .join('; ');
    }
    if (!isScalar(node)) return '';
    const text = typeof node.value === 'string' ? node.value.trim() : '';
    if (node.type === 'PLAIN' && NULL.test(text)) return '';
    return text.includes('\n') ? text : oneLine(withCutOffText(node, text));
  }

  items(value: unknown): unknown[] {
    const node = this.resolve(value);
    if (isSeq(node)) return node.items;
    return node ? [node] : [];
  }

  line(node: unknown): number {
    return this.counter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
  }

  /** The seed with its numbers and booleans typed. A number such as 3.10 stays text, to keep its zero. */
  toData(): unknown {
    const typed = parseDocument(this.source);
    visit(typed, {
      Scalar(_, node) {
        const { value, source = '' } = node;
        const isAltered = typeof value === 'number' && String(value) !== source.replace(/\.0$/, '');
        if (isAltered) node.value = source;
        else if (typeof value === 'string') node.value = withCutOffText(node, value);
      },
    });
    return typed.toJS();
  }

  private resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }
}
