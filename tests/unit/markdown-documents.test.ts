import { expect, test } from "vitest";
import { formatWithFile } from "#domain/problems.ts";
import { compileDocuments } from "../support/documents.ts";

const POST = "content/blog/post.md";
const PAGE = "content/pages/new.yaml";
/** Its text starts on line 8. */
const article = (body) =>
  `---\ntitle: A post\ndescription: About it.\ndate: 2020-01-01\nauthor: Web team\n---\n\n${body}\n`;
const picture = (width) =>
  JSON.stringify({
    key: "content:media:a",
    hash: "a",
    sizes: [],
    ...(width && { width, height: width / 2 }),
  });
const list = (found) =>
  found.map(({ line, code }) => `${line} ${code}`).toSorted((a, b) => parseInt(a) - parseInt(b));

async function compilePost(body, files = {}) {
  const { value, problems, warnings } = await compileDocuments({ [POST]: article(body), ...files });
  const stored = await value?.entries.byKey.get(value.release.articles.post).produce();
  return { html: stored && JSON.parse(stored).html, problems, warnings };
}

test("every problem of an article's text comes in one run, with its line in the file", async () => {
  const body =
    "[a](/gone)\n\n- b\n\n  > ![c](https://c.example/c.png)\n  > {{nobody}}\n\n~~~\n{{nobody}}\n~~~\n\n[d](/gone)";
  const { problems } = await compilePost(body);
  expect(list(problems)).toEqual([
    "8 broken_link",
    "12 invalid_media_address",
    "13 unknown_placeholder",
    "19 broken_link",
  ]);
  expect(problems.map(formatWithFile)).toContain(
    `${POST}: body: expected a link to a page or file that exists, found "/gone" (line 19)`,
  );
});

test("what was shown as text and published goes on publishing, with warnings", async () => {
  const body = [
    '<img src="/media/absent.png" alt="Chart">',
    "![Desk](/media/no desk.png)",
    '<a href="/gone">gone</a> <a href="/#nowhere">top</a>',
    '<img src="/media/text.png">',
    "## Steps {#start}",
    "[old](#h-steps-start) [new](#start)",
  ];
  const { html, problems, warnings } = await compilePost(body.join("\n\n"), {
    "content/media/text.png": picture(),
  });
  expect(problems).toEqual([]);
  expect(list(warnings)).toEqual([
    "8 broken_link",
    "10 broken_link",
    "12 broken_link",
    "12 missing_anchor",
    "14 invalid_media_address",
  ]);
  expect(html).not.toContain("img");
  expect((await compilePost("{{< gallery >}}")).problems).toEqual([]);
});

test("a picture in HTML, or with a space in its address, gets its size as any other", async () => {
  const files = { "content/media/my desk.png": picture(800) };
  const { html, warnings } = await compilePost(
    '![A](/media/my desk.png) <img alt="B" width="200" src="/media/my%20desk.png">',
    files,
  );
  expect(warnings).toEqual([]);
  expect(html).toContain('<img src="/media/my%20desk.png" alt="A" width="800" height="400"');
  expect(html).toContain('<img src="/media/my%20desk.png" alt="B" width="200" height="100"');
});

test("what Jekyll marks as raw is shown as it is", async () => {
  const body =
    "{% raw %}{{domain}} {% if a %}\n\n```\n{{domain}}\n```\n\n{% endraw %}\n\n`{% raw %}` {{domain}} {{literal:site.url}} `{% endraw %}`";
  const { html, warnings } = await compilePost(body);
  expect(warnings).toEqual([]);
  expect(html).toContain("<p>{{domain}} {% if a %}</p>");
  expect(html).toContain("<code>{{domain}}</code>");
  expect(html).toContain("<code>{% raw %}</code> loft.test {{site.url}}");
});

test("a page's fields are reported by their lines in its file, and their ids can be linked", async () => {
  const page = `title: A page
description: About it.
sections:
  - type: prose
    title: Hello
    text: |
      ## Part {#part}

      <script>a</script> <a href="/gone">b</a>
  - type: prose
    title: Again
    text: >
      [Up](/new#part), and
      {% include a %}
`;
  const { problems, warnings } = await compileDocuments({ [PAGE]: page });
  expect(problems).toEqual([]);
  expect(warnings).toMatchObject([
    { file: PAGE, path: ["sections", 0, "text"], code: "unsupported_html", line: 9 },
    { file: PAGE, path: ["sections", 1, "text"], code: "unsupported_template", line: 14 },
    { file: PAGE, path: ["sections", 0, "text"], code: "broken_link", line: 9 },
  ]);
});
