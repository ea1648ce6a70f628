// A bundler keeps or drops a class whole. This drops what the build as a whole shows that three and cannon-es cannot reach.
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

const LIBRARY = /node_modules\/(three|cannon-es)\//;
/** The language and the browser call these, with no mention of them in the code. */
const IMPLICIT = ['constructor', 'toString', 'valueOf', 'toJSON', 'then', 'handleEvent'];
/** How three asks for an object's class, as in `object.isSkinnedMesh`. */
const FLAG = /^is[A-Z]/;

export interface Span {
  readonly start: number;
  readonly end: number;
}

interface Named extends Span {
  readonly name: string;
}

interface Survey {
  readonly methods: Named[];
  /** Each `a.b.isC`. */
  readonly flags: Named[];
  /** Each property that is read, and each string, since it could be a key. */
  readonly reads: Named[];
  /** The names of the properties that are given a value, or called. */
  readonly known: string[];
}

const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Reading it does nothing else. */
function isPath(node: ESTree.Node): boolean {
  if (node.type === 'MemberExpression') return !node.computed && isPath(node.object);
  return node.type === 'Identifier' || node.type === 'ThisExpression';
}

function surveyOf(code: string): Survey {
  const survey: Survey = { methods: [], flags: [], reads: [], known: [] };
  const { methods, flags, reads, known } = survey;
  const know = (key: ESTree.Node): void => void (key.type === 'Identifier' && known.push(key.name));
  new Visitor({
    MethodDefinition({ key, computed, start, end }): void {
      know(key);
      if (key.type === 'Identifier' && !computed) methods.push({ name: key.name, start, end });
    },
    MemberExpression(node): void {
      const { property, start, end } = node;
      if (property.type !== 'Identifier' || node.computed) return;
      reads.push({ name: property.name, start, end });
      if (FLAG.test(property.name) && isPath(node)) flags.push({ name: property.name, start, end });
    },
    Property({ key, start, end }): void {
      know(key);
      if (key.type === 'Identifier') reads.push({ name: key.name, start, end });
    },
    Literal({ value, start, end }): void {
      if (typeof value !== 'string') return;
      known.push(value);
      reads.push({ name: value, start, end });
    },
    PropertyDefinition: ({ key }) => know(key),
    AssignmentExpression: ({ left }) => void (left.type === 'MemberExpression' && know(left.property)),
    CallExpression: ({ callee }) => void (callee.type === 'MemberExpression' && know(callee.property)),
  }).visit(parseSync('chunk.js', code).program);
  return survey;
}

/** A method counts as called when its name is read, on any object, anywhere but in a method that is not called. */
function uncalled(methods: Named[], reads: Named[], called: Set<string>): Named[] {
  const left = methods.filter(({ name }) => !called.has(name));
  const names = new Set(left.map(({ name }) => name));
  const live = reads.filter((read) => names.has(read.name) && !left.some((method) => holds(method, read)));
  return live.length === 0 ? left : uncalled(left, reads, new Set(live.map(({ name }) => name)));
}

/**
 * Within `spans`, removes the methods that nothing calls, and writes `undefined` for the flags that nothing sets. The
 * minifier then drops whatever hung on them. `others` is the rest of the program.
 */
export function pruned(code: string, spans: readonly Span[], others: string[]): string {
  const [own, ...rest] = [code, ...others].map(surveyOf);
  const isInside = (part: Span): boolean => spans.some((span) => holds(span, part));
  const calledElsewhere = new Set([...IMPLICIT, ...rest.flatMap(({ reads }) => reads.map(({ name }) => name))]);
  const methods = uncalled(own.methods.filter(isInside), own.reads, calledElsewhere);
  const known = new Set([own, ...rest].flatMap((survey) => survey.known));
  const flags = own.flags.filter((flag) => isInside(flag) && !known.has(flag.name));
  const cuts = [
    ...methods.map((span) => ({ ...span, text: '' })),
    ...flags.map((span) => ({ ...span, text: 'undefined' })),
  ];
  let [result, done] = ['', 0];
  for (const { start, end, text } of cuts.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}

export function withoutDeadCode(): Plugin {
  return {
    name: 'without-dead-code',
    apply: 'build',
    renderChunk(code, { fileName, modules }, _, { chunks }): string | undefined {
      const spans = Object.entries(modules).flatMap(([id, { code: text }]) => {
        if (!text || !LIBRARY.test(id)) return [];
        const start = code.indexOf(text);
        if (start < 0) throw new Error(`${id} was not found in its chunk`);
        return { start, end: start + text.length };
      });
      if (spans.length === 0) return undefined;
      const others = Object.values(chunks)
        .filter((chunk) => chunk.fileName !== fileName)
        .flatMap((chunk) => Object.values(chunk.modules).map((module) => module.code ?? ''));
      return pruned(code, spans, others);
    },
  };
}
