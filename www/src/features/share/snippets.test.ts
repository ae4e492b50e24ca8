import { expect, test } from "vitest";
import { reachOf } from "./reach.ts";
import { embedAddress, frameHeight, htmlFile, iframeSnippet, markdownLink } from "./snippets.ts";

const figure = {
  site: "https://example.org/grid/",
  code: "1abc",
  title: "",
  size: { height: 9, width: 13 },
  hasPlayback: true,
  hasHint: false,
  options: {},
};

test("an address holds only the options that are set", () => {
  expect(embedAddress(figure)).toBe("https://example.org/grid/embed.html#1abc");
  const options = { theme: "dark", from: 3, to: 0, loop: true, autoplay: false } as const;
  expect(embedAddress({ ...figure, options })).toContain("?theme=dark&from=3&to=0&loop#");
});

test("a title leaves nothing in a snippet for HTML, Markdown or a template to act on", () => {
  const snippet = iframeSnippet({ ...figure, title: '"><b>\n\n{{ x }} $a$ `b`\0' }, true);
  expect(snippet).toContain(
    ' title="&#34;&#62;&#60;b&#62;  &#123;&#123; x &#125;&#125; &#36;a&#36; &#96;b&#96; " ',
  );
});

test("a frame is sandboxed only if its host lets it load so", () => {
  expect(iframeSnippet(figure, true)).toContain("sandbox");
  expect(iframeSnippet(figure, false)).not.toContain("sandbox");
});

test("a frame is as high as its map needs, and lower on a phone", () => {
  const heightOf = (height, width) => frameHeight({ ...figure, size: { height, width } }, "vw");
  expect(heightOf(30, 30)).toEqual({ height: 810, maxHeight: "max(390px,205px + 95vw)" });
  expect([heightOf(3, 60).height, heightOf(1000, 1000).height]).toEqual([390, 850]);
});

test("a title cannot end a Markdown link", () => {
  expect(markdownLink("a](x)\n*b* <i>", "https://example.org/(1)/#1abc")).toBe(
    String.raw`[a\](x) \*b\* &lt;i&gt;](https://example.org/%281%29/#1abc)`,
  );
});

test("Markdown has only the backslashes that velog undoes", () => {
  const label = (title: string) => markdownLink(title, "").slice(1, -3);
  expect(label("\\`*_[]~|")).toBe("\\\\\\`\\*\\_\\[\\]\\~\\|");
  expect(label("<>&$")).toBe("&lt;&gt;&amp;&#36;");
  const harmless = `!"#%'()+,-./:;=?@^{} 열쇠`;
  expect(label(harmless)).toBe(harmless);
});

test("a script cannot end the element that holds it in a file", () => {
  expect(htmlFile(figure, 'f("</SCRIPT><!--")')).toContain(
    String.raw`<script>f("\x3c/SCRIPT>\x3c!--")</script>`,
  );
});

test.each([
  ["machine", ["localhost", "grid.localhost", "127.0.0.1", "[::1]", "0.0.0.0"]],
  ["network", ["192.168.0.7", "10.1.2.3", "172.31.0.1", "laptop.local"]],
  ["world", ["me.github.io", "localhost.example.org", "172.32.0.1", "10.example.org"]],
])("these hosts reach the %s", (reach, hosts) => {
  expect(hosts.map(reachOf)).toEqual(hosts.map(() => reach));
});
