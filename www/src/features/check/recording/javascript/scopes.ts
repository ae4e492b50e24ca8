/** Numbers a program's functions and variables, and tells which function a name belongs to. */

import type { AnyNode, Pattern, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Recording } from "../format.ts";

/** A node, last, after all the nodes that contain it. */
export type Path = AnyNode[];

export type FunctionNode = Extract<AnyNode, { params: Pattern[] }>;

const BLOCKS = new Set([
  ...["Program", "BlockStatement", "StaticBlock", "SwitchStatement"],
  ...["ForStatement", "ForInStatement", "ForOfStatement"],
]);

export const isFunction = (node: AnyNode): node is FunctionNode => "params" in node;

/** Visits each node after those inside it. */
export function walk(program: Program, visit: (node: AnyNode, path: Path) => void) {
  fullAncestor(program, (node, _, path) => visit(node as AnyNode, path as Path));
}

/** The names that a target of an assignment or a declaration binds. */
export function namesIn(target: AnyNode | null | undefined): string[] {
  switch (target?.type) {
    case "Identifier":
      return [target.name];
    case "ArrayPattern":
      return target.elements.flatMap(namesIn);
    case "ObjectPattern":
      return target.properties.flatMap(namesIn);
    case "Property":
      return namesIn(target.value);
    case "AssignmentPattern":
      return namesIn(target.left);
    case "RestElement":
      return namesIn(target.argument);
    case "VariableDeclaration":
      return target.declarations.flatMap(({ id }) => namesIn(id));
    default:
      return [];
  }
}

export class Names {
  readonly scopes: Recording["scopes"] = [{ name: "<script>", parent: 0 }];
  readonly variables: Recording["variables"] = [];
  private scopeNumbers = new Map<AnyNode, number>();
  private variableNumbers = new Map<string, number>();
  private declared = new Map<AnyNode | undefined, Set<string>>();

  constructor(program: Program) {
    const functions: Path[] = [];
    walk(program, (node, path) => {
      this.declareAll(node, path);
      if (isFunction(node) && !node.expression) functions.push([...path]);
    });
    const startOf = (path: Path) => path.at(-1)?.start ?? 0;
    for (const path of functions.sort((a, b) => startOf(a) - startOf(b))) {
      const scope = { name: functionName(path), parent: this.scopeAt(path) };
      this.scopeNumbers.set(path.at(-1) as AnyNode, this.scopes.push(scope) - 1);
    }
  }

  scopeAt(path: Path): number {
    return path.map((node) => this.scopeNumbers.get(node)).findLast((it) => it) ?? 0;
  }

  /** The number of the variable that a name means there. An arrow without a block has none. */
  variable(name: string, path: Path): number | undefined {
    const depth = path.findLastIndex((node) => this.declared.get(node)?.has(name));
    const owner = path[depth];
    if (owner && isFunction(owner) && owner.expression) return undefined;
    const scope = this.scopeAt(path.slice(0, depth + 1));
    const key = `${scope} ${name}`;
    if (!this.variableNumbers.has(key)) {
      this.variableNumbers.set(key, this.variables.push({ name, scope }) - 1);
    }
    return this.variableNumbers.get(key);
  }

  /** Whether a function is a method, or uses `this` as one does. */
  hasThis(node: FunctionNode): boolean {
    return this.declared.get(node)?.has("this") ?? false;
  }

  private declareAll(node: AnyNode, path: Path) {
    const declare = (owner: AnyNode | undefined, names: string[]) =>
      this.declared.set(owner, new Set([...(this.declared.get(owner) ?? []), ...names]));
    const block = () => path.findLast(({ type }) => BLOCKS.has(type));
    if (isFunction(node)) declare(node, node.params.flatMap(namesIn));
    switch (node.type) {
      case "VariableDeclaration":
        return declare(node.kind === "var" ? path.findLast(isFunction) : block(), namesIn(node));
      case "FunctionDeclaration":
      case "ClassDeclaration":
        return declare(block(), namesIn(node.id));
      case "CatchClause":
        return declare(node, namesIn(node.param));
      case "MethodDefinition":
        return declare(node.value, node.static ? [] : ["this"]);
      case "ThisExpression":
        return declare(path.findLast(bindsThis), ["this"]);
    }
  }
}

const bindsThis = ({ type }: AnyNode) =>
  type === "FunctionDeclaration" || type === "FunctionExpression" || type === "ClassBody";

/** A function's own name, or that of whatever it is given to. */
function functionName(path: Path): string {
  const [node, parent] = [path.at(-1), path.at(-2)];
  const holder = (): AnyNode | null | undefined => {
    if (node && "id" in node && node.id) return node.id;
    if (parent?.type === "VariableDeclarator") return parent.id;
    if (parent?.type === "AssignmentExpression") return parent.left;
    return parent && "key" in parent ? parent.key : undefined;
  };
  const named = holder();
  const last = named?.type === "MemberExpression" ? named.property : named;
  return last && "name" in last ? last.name : "<anonymous>";
}
