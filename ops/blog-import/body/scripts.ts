import { Parser, type AnyNode, type Expression } from "acorn";
import jsx from "acorn-jsx";
import { asData, asText } from "../source/data.ts";
import { Skip } from "../source/findings.ts";

/** The names that an MDX file has defined, with their values. An import stands for its path. */
export type Scope = Map<string, unknown>;

const JsxParser = Parser.extend(jsx());
const OPTIONS = { ecmaVersion: "latest", sourceType: "module" } as const;
const MAX_EXPRESSION = 50_000;
const ADDRESS_FUNCTIONS = /^(require|useBaseUrl|withPrefix|withBase)$/;
const MAX_WASTED = 200_000;
const wasted = new WeakMap<Scope, number>();

/** Each open brace may read on to the end of the post, which thousands of them would make slow. */
function countFailure(scope: Scope, error: unknown, source: string): void {
  const { pos = source.length } = asData(error);
  wasted.set(scope, (wasted.get(scope) ?? 0) + Number(pos));
  if ((wasted.get(scope) ?? 0) > MAX_WASTED)
    throw new Skip("it has too many braces that never close");
}

/** Adds a block of imports and exports to the scope, and says whether it is one. */
export function readModule(source: string, scope: Scope): boolean {
  try {
    for (const node of JsxParser.parse(source, { ...OPTIONS, allowImportExportEverywhere: true })
      .body) {
      if (node.type === "ImportDeclaration")
        for (const { local } of node.specifiers) scope.set(local.name, node.source.value);
      const made = node.type === "ExportNamedDeclaration" ? node.declaration : undefined;
      for (const { id, init } of made?.type === "VariableDeclaration" ? made.declarations : [])
        if (id.type === "Identifier" && init) scope.set(id.name, evaluate(init, scope));
    }
    return true;
  } catch (error) {
    countFailure(scope, error, source);
    return false;
  }
}

/** Reads the expression whose `{` is at `start`. It has a value only where nothing has to run. */
export function readExpression(
  text: string,
  start: number,
  scope: Scope,
): { end: number; type: Expression["type"]; value: unknown } | undefined {
  const source = text.slice(start + 1, start + MAX_EXPRESSION);
  try {
    const node = JsxParser.parseExpressionAt(source.replace(/^\.\.\./, "   "), 0, {
      ...OPTIONS,
      preserveParens: true,
    });
    const rest = /^\s*\}/.exec(source.slice(node.end))?.[0];
    if (!rest) return undefined;
    return {
      end: start + 1 + node.end + rest.length,
      type: node.type,
      value: evaluate(node, scope),
    };
  } catch (error) {
    countFailure(scope, error, source);
    return undefined;
  }
}

function evaluate(node: AnyNode | null | undefined, scope: Scope): unknown {
  const join = (parts: unknown[]): string | undefined =>
    parts.every((part) => /^(string|number)$/.test(typeof part))
      ? parts.join("").slice(0, MAX_EXPRESSION)
      : undefined;
  switch (node?.type) {
    case "Literal":
      return node.value;
    case "Identifier":
      return scope.get(node.name);
    case "ParenthesizedExpression":
      return evaluate(node.expression, scope);
    case "ImportExpression":
      return evaluate(node.source, scope);
    case "TemplateLiteral":
      return join(
        node.quasis.flatMap(({ value, tail }, at) => [
          value.cooked,
          tail ? "" : evaluate(node.expressions[at], scope),
        ]),
      );
    case "BinaryExpression":
      return node.operator === "+"
        ? join([evaluate(node.left, scope), evaluate(node.right, scope)])
        : undefined;
    case "CallExpression":
      return node.callee.type === "Identifier" && ADDRESS_FUNCTIONS.test(node.callee.name)
        ? evaluate(node.arguments[0], scope)
        : undefined;
    case "MemberExpression": {
      const owner = evaluate(node.object, scope);
      const key = node.property.type === "Identifier" ? node.property.name : "";
      return typeof owner === "string" && /^(src|default)$/.test(key) ? owner : asData(owner)[key];
    }
    case "ArrayExpression":
      return node.elements.map((element) => evaluate(element, scope));
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties
          .filter((property) => property.type === "Property")
          .map(({ key, value }) => [
            key.type === "Identifier" ? key.name : asText(evaluate(key, scope)),
            evaluate(value, scope),
          ]),
      );
    default:
      return undefined;
  }
}
