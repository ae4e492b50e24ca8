import { expect, test, vi } from "vitest";
import { type JudgedKind, Solutions } from "./solutions.ts";

vi.mock("../../app/preferences.ts", () => ({ recall: () => undefined, remember: () => false }));

function shownFor(solutions: Solutions, kind: JudgedKind) {
  solutions.show(kind);
  return solutions.code.value;
}

function withLights() {
  const solutions = new Solutions("lights");
  solutions.paste("lights");
  solutions.settle();
  return solutions;
}

test("code pasted before its kind is chosen moves there, and displaces nothing", () => {
  const solutions = withLights();
  solutions.paste("jail");
  expect(shownFor(solutions, "jailbreak")).toBe("jail");
  solutions.settle();
  expect(shownFor(solutions, "lights")).toBe("lights");
  expect(shownFor(solutions, "jailbreak")).toBe("jail");
});

test("code that was never run is kept too", () => {
  const solutions = new Solutions("lights");
  solutions.paste("lights");
  solutions.show("keys");
  solutions.edit("");
  solutions.paste("keys");
  expect(shownFor(solutions, "lights")).toBe("keys");
  expect(solutions.isCovering.value).toBe(true);
  solutions.uncover();
  expect(solutions.code.value).toBe("lights");
  expect(shownFor(solutions, "keys")).toBe("keys");
});

test("a paste over an emptied box still gives back what stood there", () => {
  const solutions = withLights();
  solutions.edit("");
  solutions.paste("jail");
  solutions.show("jailbreak");
  solutions.settle();
  expect(shownFor(solutions, "lights")).toBe("lights");
});
