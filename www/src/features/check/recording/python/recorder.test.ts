import { loadPyodide } from "pyodide";
import { beforeAll, expect, test } from "vitest";
import harness from "../../runtimes/harness.py?raw";
import namedFiles from "../../runtimes/named_files.py?raw";
import realState from "../testing/real_state.py?raw";
import { Replay } from "../testing/replay.ts";
import snippets from "../testing/snippets.py.txt?raw";
import { snippetsIn } from "../testing/snippets.ts";
import { installRecorder, takeRecording } from "./install.ts";

const ROOMY = { steps: 100_000, bytes: 1 << 22, seconds: 100 };

// biome-ignore lint/suspicious/noExplicitAny: it is a class of the harness
let Program: any;
const printed = { output: "", errors: "" };

beforeAll(async () => {
  const pyodide = await loadPyodide();
  const collector = (stream: keyof typeof printed) => ({
    write(bytes: Uint8Array) {
      printed[stream] += new TextDecoder().decode(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(collector("output"));
  pyodide.setStderr(collector("errors"));
  installRecorder(pyodide);
  pyodide.FS.writeFile("/lib/named_files.py", namedFiles);
  pyodide.FS.writeFile("/lib/real_state.py", realState);
  pyodide.runPython("import sys; sys.path.append('/lib')");
  Program = pyodide.runPython(harness, { globals: pyodide.toPy({}) });
}, 120_000);

function run(code: string, limits?: typeof ROOMY) {
  const program = Program(code);
  const recorder = limits && program.recorder(limits.steps, limits.bytes, limits.seconds);
  Object.assign(printed, { output: "", errors: "" });
  const { isClean } = JSON.parse(program.run("", 1 << 20, () => {}, recorder));
  return { result: { ...printed, isClean }, recording: recorder && takeRecording(recorder) };
}

function record(code: string, limits: Partial<typeof ROOMY> = {}) {
  const { result, recording } = run(code, { ...ROOMY, ...limits });
  return { result, recording, replay: new Replay(recording) };
}

test.each(snippetsIn(snippets))("%s: the log ends in the real state", (_, snippet) => {
  const code = `${snippet}__import__("real_state").report(globals())`;
  const { result, replay } = record(code);
  expect(result).toEqual({ output: run(code).result.output, errors: "", isClean: true });
  expect(replay.globals).toMatchObject(JSON.parse(result.output.split("\n").at(-2) ?? ""));
  expect(replay.depth).toBe(0);
});

test.each([
  [
    "a = [0]\na[-1] = 0\na.append(1)\na.pop(0)",
    "1, a=@, 2, put 0 0, 3, splice 1 0 [1], 4, splice 0 1 []",
  ],
  ["s = {1}\ns.add(1)\ns |= {2}", "1, s=@, 2, put 1 0, 3, put 2 0, s=@"],
  ["for i in 0, 1:\n  if i: continue\n  pass", "1, i=0, 2, 3, 1, i=1, 2, 2, 1"],
  ["n = 1\nwhile n:\n  n -= 1", "1, n=1, 2, 3, n=0, 2"],
  ["if 0: pass\nelif 0: pass\nelse:\n  pass", "1, 2, 4"],
  ["def f(a):\n  return a\nx = f(1)", "3, enter f, f.a=1, 2, leave, x=1"],
  ["def g():\n  yield 1\nfor x in g():\n  pass", "3, 2, 3, x=1, 4, 3"],
  [
    "def f():\n  def g():\n    nonlocal n; n = 1\n  n = g()\nf()",
    "5, enter f, 4, enter g, 3, f.n=1, leave, f.n=None, leave",
  ],
  [
    "import heapq\nh = [2]\nheapq.heappush(h, 1)\nheapq.heappop(h)",
    "2, h=@, 3, splice 1 0 [1], put 1 2, put 0 1, 4, put 0 2, put 1 1, splice 1 1 []",
  ],
])("the events of %j", (code, story) => {
  expect(record(code).replay.story.join(", ").replaceAll("line ", "")).toBe(story);
});

test.each([
  "a = [0]\ndef f():\n  a[1] = 0\nf()",
  "a = []\na.pop()",
  "a = []\n(a\n  .pop())",
  "a = [[]]\na[0] += 1",
  "a = []\na += 1",
  "a = [0]\ntry:\n  del a[3]\nexcept IndexError:\n  a.x = 1",
  "def f(n):\n  return f(n + 1)\nf(0)",
  "print(lines)",
  "print(1)\nexit(3)",
])("%j fails in the same words", (code) => {
  const { result, replay } = record(code);
  expect(result).toEqual({ ...run(code).result, isClean: false });
  expect(replay.steps).toBeGreaterThan(0);
});

const STUBBORN = `print("before")
rows = []
while True:
  try:
    while True: rows.append(str(len(rows)))
  except: pass
  finally: continue`;

test.each([
  ["steps", { steps: 1000 }],
  ["bytes", { bytes: 5000 }],
  ["time", { seconds: 0.2, steps: 1e9, bytes: 1e9 }],
] as const)("the limit of %s ends a program that catches everything", (cut, given) => {
  const limits = { ...ROOMY, ...given };
  const { result, recording, replay } = record(STUBBORN, limits);
  expect([recording.cut, result.output]).toEqual([cut, "before\n"]);
  expect(replay.steps).toBeGreaterThan(50);
  expect(replay.steps).toBeLessThanOrEqual(limits.steps);
  expect(recording.words.byteLength + recording.texts.join("").length).toBeLessThan(limits.bytes);
});

test("a table that is too large cuts the recording before it", () => {
  const { recording, replay } = record("n = 1\nrows = [[0] * 2000 for _ in range(2000)]\nn = 2");
  expect([recording.cut, replay.globals]).toEqual(["bytes", { n: "1" }]);
});

test("a recursion without end is recorded up to a high limit", () => {
  const code = "import sys\nsys.setrecursionlimit(90_000)\ndef f(): f()\nf()";
  // There is room for every call, but not for every return.
  const bytes = 2_000_000;
  const { result, recording, replay } = record(code, { bytes });
  expect(result.errors).toContain("RecursionError");
  expect(recording.words.byteLength).toBeLessThan(bytes);
  expect(replay.steps).toBeGreaterThan(89_000);
}, 15_000);

test("a recorded run leaves nothing behind", () => {
  const probe =
    "import sys\nprint(sys.getrecursionlimit(), sys.setrecursionlimit, [*__builtins__])";
  const before = run(probe).result;
  record("import sys\nsys.setrecursionlimit(5000)\nwhile True: pass", { steps: 10 });
  expect(run(probe).result).toEqual({ ...before, isClean: true });
});
