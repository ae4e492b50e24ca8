import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, judgeData, test } from "./page.ts";

const keys = "1\n3 7\n*$*****\n*A$B$*a\n*******\n0\n";
const lights = "3 3\n1 1 1 2\n1 2 3 3\n3 3 2 2\n";
const jailbreak = "2\n3 4\n*#**\n*$$*\n****\n3 4\n****\n*$$*\n****\n";

/** Calls one of the library's functions in the page, and gives its result or its error. */
function call(page: Page, name: string, ...args: unknown[]) {
  return page.evaluate(
    async ({ name, args }) => {
      const library = await import(location.href);
      await library.init();
      try {
        return library[name](...args);
      } catch (error) {
        return error instanceof Error ? `${error.name}: ${error.message}` : "not an Error";
      }
    },
    { name, args },
  );
}

test.beforeEach(({ page }) => page.goto("./gridlatch.js"));

test("answers every kind, detected or given, and loads nothing more", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  expect(await call(page, "answers", keys)).toEqual([2]);
  expect(await call(page, "answers", lights, "lights")).toEqual([3]);
  expect(await call(page, "answers", jailbreak, null)).toEqual([1, null]);
  expect(requests.filter((url) => !/(gridlatch\.js|favicon\.ico)$/.test(url))).toEqual([]);
});

test("reads pasted text that is not ASCII", async ({ page }) => {
  const pasted = `\ufeff예제 입력 1\r\n${lights.replaceAll(" ", "\u00a0")}예제 출력 1\r\n3`;
  expect(await call(page, "answers", pasted)).toEqual([3]);
});

test("gives each answer's proof", async ({ page }) => {
  const [{ flood }] = await call(page, "solve", keys);
  expect(flood.doors).toEqual([{ at: [2, 2], key: [2, 7] }]);
  expect(flood.documents.map(String)).toEqual(["1,2", "2,3"]);

  const [free, walledIn] = await call(page, "solve", jailbreak);
  expect(free).toMatchObject({ kind: "jailbreak", answer: 1, escape: { doors: [[1, 2]] } });
  expect(walledIn.answer).toBeNull();
  expect(walledIn.escape.trapped.map(String)).toEqual(["2,2", "2,3"]);
});

test("throws an Error that names the cause, and works on", async ({ page }) => {
  const early = page.evaluate(async () => (await import(location.href)).answers("1 0"));
  await expect(early).rejects.toThrow("Await init() first");

  for (const name of ["answers", "solve"]) {
    expect(await call(page, name, keys.replace("B", "?"))).toMatch(/^Error: .*line 4/i);
    expect(await call(page, name, "")).toMatch(/^Error: /);
    expect(await call(page, name, keys, "sokoban")).toMatch(/^Error: The kind must be/);
    expect(await call(page, name, [keys])).toMatch(/^TypeError: The text must be a string/);
  }
  expect(await call(page, "answers", keys)).toEqual([2]);
});

test("refuses a text past the limit instead of reading its start", async ({ page }) => {
  for (const padding of [" ", "\u3000"]) {
    const answering = page.evaluate(
      async ([text, padding]) => {
        const { init, answers } = await import(location.href);
        await init();
        return answers(text + padding.repeat(2 ** 26 / new Blob([padding]).size));
      },
      [lights, padding],
    );
    await expect(answering).rejects.toThrow("64 MiB");
  }
});

test("gives the juries' answers", async ({ page }) => {
  const data = judgeData();
  const inputs = readdirSync(data, { recursive: true }).filter((file) => file.endsWith(".in"));
  expect(inputs).not.toEqual([]);
  for (const file of inputs) {
    const read = (ending) => readFileSync(join(data, file.replace(/\.in$/, ending)), "utf8");
    const expected = read(".out").trim().split(/\s+/).map(Number);
    expect(await call(page, "answers", read(".in")), file).toEqual(expected);
    const solutions = await call(page, "solve", read(".in"));
    expect(
      solutions.map(({ answer }) => answer),
      file,
    ).toEqual(expected);
  }
});
