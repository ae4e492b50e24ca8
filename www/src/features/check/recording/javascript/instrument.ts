/**
 * Adds calls of the hooks to a program's text. It only inserts, and never a line break, so every
 * statement stays on its line. Inner nodes are visited first, so each insertion wraps earlier ones.
 */

import { type AnyNode, type BlockStatement, parse } from "acorn";
import MagicString from "magic-string";
import type { Recording } from "../format.ts";
import type { Hooks } from "./hooks.ts";
import { type FunctionNode, isFunction, Names, namesIn, type Path, walk } from "./scopes.ts";

export interface Instrumented extends Pick<Recording, "scopes" | "variables"> {
  /** The body of a function, like the program itself. */
  code: string;
  /** The variable in which `code` expects the hooks. */
  hooksName: string;
}

type Of<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const NO_STEPS = /^(BlockStatement|EmptyStatement|FunctionDeclaration|ClassDeclaration)$/;

/** Throws if the code cannot be instrumented. */
export function instrument(code: string): Instrumented {
  const source = code.replace(/^#!/, "//");
  const program = parse(source, {
    ecmaVersion: 2025,
    locations: true,
    allowReturnOutsideFunction: true,
  });
  let hooksName = "$recorder";
  while (source.includes(hooksName)) hooksName += "$";
  const names = new Names(program);
  const text = new MagicString(source);
  const instrumenter = new Instrumenter(text, names, hooksName);
  walk(program, (node, path) => instrumenter.visit(node, path));
  return { code: text.toString(), hooksName, scopes: names.scopes, variables: names.variables };
}

class Instrumenter {
  private path: Path = [];

  constructor(
    private readonly text: MagicString,
    private readonly names: Names,
    private readonly hooksName: string,
  ) {}

  visit(node: AnyNode, path: Path) {
    this.path = path;
    if (isFunction(node)) this.functionBody(node);
    else this.inside(node);
    if (this.isStatement(node)) this.statement(node);
  }

  private inside(node: AnyNode) {
    switch (node.type) {
      case "VariableDeclarator":
        return this.declarator(node);
      case "AssignmentExpression":
        return this.assignment(node, node.left);
      case "UpdateExpression":
        return this.assignment(node, node.argument);
      case "MemberExpression":
        return this.member(node);
      case "PropertyDefinition":
        return this.field(node);
      case "CallExpression":
        return node.callee.type === "Super" && this.bindAfter(node, ["this"]);
      case "CatchClause":
        return this.text.appendLeft(node.body.start + 1, this.bindings(namesIn(node.param)));
      case "WhileStatement":
      case "DoWhileStatement":
        return this.wrap(node.test, `${this.line(node.test)},`, "");
      case "ForStatement":
        return this.countingLoop(node);
      case "ForInStatement":
      case "ForOfStatement": {
        const opening = `{${this.line(node, "resume")};${this.bindings(namesIn(node.left))}`;
        return this.wrap(node.body, opening, `;${this.line(node)}}`);
      }
      case "WithStatement":
        throw new Error("Inside `with`, a name may mean anything");
    }
  }

  /** The space keeps the call apart from a keyword, as in `return++x`. */
  private hook(name: keyof Hooks) {
    return ` ${this.hooksName}.${name}`;
  }

  private line(node: AnyNode, hook: "line" | "resume" = "line") {
    return `${this.hook(hook)}(${node.loc?.start.line},${this.names.scopeAt(this.path)})`;
  }

  private wrap(node: AnyNode, before: string, after: string) {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** For each variable that is logged, the last arguments of its `set`. */
  private variables(names: string[]): string[] {
    return names.flatMap((name) => {
      const variable = this.names.variable(name, this.path);
      return variable === undefined ? [] : [`,${variable},${name})`];
    });
  }

  private bindings(names: string[], before = "", after = ";"): string {
    const calls = this.variables(names).map((rest) => `${this.hook("set")}(0${rest}`);
    return calls.map((call) => before + call + after).join("");
  }

  private bindAfter(expression: AnyNode, names: string[]) {
    for (const rest of this.variables(names)) this.wrap(expression, `${this.hook("set")}(`, rest);
  }

  private isStatement(node: AnyNode): boolean {
    const parent = this.path.at(-2);
    const isHead = parent && LOOPS.test(parent.type) && "body" in parent && parent.body !== node;
    return /(Statement|Declaration)$/.test(node.type) && !isHead;
  }

  private statement(node: AnyNode) {
    const parent = this.path.at(-2);
    // Nothing may come between a label and its loop, so the outermost label takes the line.
    if (parent?.type === "LabeledStatement") return;
    let inner = node;
    while (inner.type === "LabeledStatement") inner = inner.body;
    if (!startsWithStep(inner)) return;
    const loop = inner.type === "ContinueStatement" ? this.loopContinuedBy(inner) : undefined;
    const isAdvancing = loop?.type === "ForOfStatement" || loop?.type === "ForInStatement";
    const lines = `${this.line(inner)};${isAdvancing ? `${this.line(loop)};` : ""}`;
    const isListed = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent?.type ?? "");
    // The statement before may lack its semicolon.
    if (isListed) this.wrap(node, `;${lines}`, "");
    else this.wrap(node, `{${lines}`, "}");
  }

  private loopContinuedBy({ label }: Of<"ContinueStatement">): AnyNode | undefined {
    const isLoop = ({ type }: AnyNode) => LOOPS.test(type);
    if (!label) return this.path.findLast(isLoop);
    const depth = this.path.findLastIndex(
      (node) => node.type === "LabeledStatement" && node.label.name === label.name,
    );
    return this.path.slice(depth).find(isLoop);
  }

  /** An update and the test after it are one step. */
  private countingLoop(node: Of<"ForStatement">) {
    const part = node.update ?? node.test;
    if (part) this.wrap(part, `${this.line(node)},`, "");
    else this.wrap(node.body, `{${this.line(node)};`, "}");
  }

  /** An empty pattern declares nothing, and lets a hook run between two declarators. */
  private declarator(node: Of<"VariableDeclarator">) {
    const [owner, declaration] = this.path.slice(-3);
    const isLoopTarget = owner && "left" in owner && owner.left === declaration;
    const keepsValue = !node.init && (declaration as Of<"VariableDeclaration">).kind === "var";
    if (isLoopTarget || keepsValue) return;
    this.text.appendLeft(node.end, this.bindings(namesIn(node.id), ",{}=", ""));
  }

  private assignment(node: AnyNode, target: AnyNode) {
    this.bindAfter(node, namesIn(target));
    if (target.type !== "MemberExpression" || target.object.type !== "ThisExpression") return;
    if (target.property.type !== "PrivateIdentifier") return;
    const name = `#${target.property.name}`;
    if (!this.isPrivateField(target.property.name)) return;
    this.wrap(node, `${this.hook("setField")}(`, `,this,"${name}",this.${name})`);
  }

  /** Reading back a private accessor would run it. */
  private isPrivateField(name: string): boolean {
    const members = this.path.findLast((node) => node.type === "ClassBody")?.body ?? [];
    return members.some(
      (it) =>
        it.type === "PropertyDefinition" &&
        it.key.type === "PrivateIdentifier" &&
        it.key.name === name,
    );
  }

  private field({ key, value, computed, static: isStatic }: Of<"PropertyDefinition">) {
    // A function or a class takes the field's name only if nothing is wrapped around it.
    if (!value || isFunction(value) || value.type === "ClassExpression") return;
    if (computed || isStatic || !("name" in key)) return;
    const name = key.type === "PrivateIdentifier" ? `#${key.name}` : key.name;
    this.wrap(value, `${this.hook("field")}(this,"${name}",(`, "))");
  }

  private member(node: Of<"MemberExpression">) {
    const { object, property } = node;
    if (object.type === "Super" || property.type === "PrivateIdentifier") return;
    // Wrapping a part of an optional chain would keep it from stopping short.
    if (isWritten(this.path) && !isOptional(object)) {
      this.wrap(object, `${this.hook("standIn")}((`, "))");
    }
  }

  private functionBody(node: FunctionNode) {
    if (node.expression) return this.wrap(node.body, `(${this.hook("tick")}(),`, ")");
    const body = node.body as BlockStatement;
    const hasThis = this.names.hasThis(node) && !isDerivedConstructor(this.path);
    const parameters = [...(hasThis ? ["this"] : []), ...node.params.flatMap(namesIn)];
    const start = body.body.findLast(isDirective)?.end ?? body.start + 1;
    if (node.generator || node.async) {
      this.text.appendLeft(start, `;${this.bindings(parameters)}`);
      return;
    }
    const enter = `${this.hook("enter")}(${this.names.scopeAt(this.path)})`;
    this.text.appendLeft(start, `;${enter};try{${this.bindings(parameters)}`);
    this.text.appendRight(body.end - 1, `}finally{${this.hook("leave")}()}`);
  }
}

const isDirective = (node: AnyNode) => "directive" in node && node.directive !== undefined;

/** A loop that begins with its test logs its line there. */
function startsWithStep(node: AnyNode): boolean {
  if (node.type === "ForStatement") return Boolean(node.init ?? node.update);
  return !NO_STEPS.test(node.type) && !node.type.includes("While") && !isDirective(node);
}

/** Whether the last node of the path is assigned to or deleted. */
function isWritten(path: Path): boolean {
  const [node, parent] = [path.at(-1), path.at(-2)];
  switch (parent?.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left === node;
    case "UpdateExpression":
    case "ArrayPattern":
    case "RestElement":
      return true;
    case "ObjectPattern":
      return parent.properties.some(
        (it) => (it.type === "Property" ? it.value : it.argument) === node,
      );
    case "UnaryExpression":
      return parent.operator === "delete";
    case "ChainExpression":
      return isWritten(path.slice(0, -1));
    default:
      return false;
  }
}

function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

/** Such a constructor has no `this` until it has called `super`. */
function isDerivedConstructor(path: Path): boolean {
  const [owner, , method] = path.slice(-4);
  const isConstructor = method?.type === "MethodDefinition" && method.kind === "constructor";
  return isConstructor && Boolean(owner && "superClass" in owner && owner.superClass);
}
