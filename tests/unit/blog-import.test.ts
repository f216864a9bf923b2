import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { importBlog } from "#ops/blog-import/import-blog.ts";
import { describeImport } from "#ops/blog-import/report.ts";
import { compileContent } from "#ops/content/compile.ts";
import { listFiles } from "#ops/files.ts";
import {
  article,
  copyFixtureSite,
  createSmallSite,
  page,
  writeFiles,
} from "./support/content-folder.ts";

const BLOGS = "tests/fixtures/blogs";
const PICTURE = readFileSync(`${BLOGS}/jekyll/assets/bed.png`);

const createFolder = (files) => writeFiles(copyFixtureSite([]), files);
const post = (head = "", body = "Some words.") => `---\ntitle: A post\n${head}\n---\n${body}\n`;
const read = (root, file) => readFileSync(join(root, "content", file), "utf8");
const readHead = (root, name) => parse(read(root, `blog/${name}`).split("---\n")[1]);
const snapshot = (root) =>
  listFiles(root, ["content"]).map((file) => [file, readFileSync(join(root, file), "latin1")]);
const listFindings = ({ findings }, wanted) =>
  findings
    .filter(({ code }) => code === wanted)
    .map(({ file, line, message }) => `${file}:${line} ${message}`);
const listOutcomes = ({ files }) =>
  Object.fromEntries(files.map(({ file, outcome, reason }) => [file, reason ?? outcome]));

test("a blog of each generator publishes, with its links, pictures and old addresses", async () => {
  const root = createSmallSite();
  const reports = {};
  for (const name of ["jekyll", "hugo", "gatsby", "astro", "docusaurus"])
    reports[name] = await importBlog(`${BLOGS}/${name}`, root);
  const { release, manifest, entries, warnings } = await compileContent(root);
  const readHtml = async (slug) =>
    JSON.parse(await entries.byKey.get(release.articles[slug]).produce()).html;

  expect(warnings.filter(({ file }) => file.startsWith("content/blog"))).toEqual([]);
  expect(
    Object.fromEntries(
      release.redirects
        .filter(({ from }) => !from.endsWith("/1"))
        .map(({ from, to }) => [from, to]),
    ),
  ).toEqual({
    "/growing/beans/2021/03/04/sowing-beans": "/blog/sowing-beans",
    "/beans.html": "/blog/sowing-beans",
    "/growing/2021/04/10/watering": "/blog/watering",
    "/2022/05/a-plain-rye-loaf": "/blog/rye",
    "/2022/05/ein-roggenbrot": "/blog/rye",
    "/rye": "/blog/rye",
    "/2022/04/starter": "/blog/starter",
    "/first-stool": "/blog/first-stool",
    "/notes/sharp-edges": "/blog/sharp-edges",
    "/blog/2024/01/09/new-tables": "/blog/new-tables",
  });
  expect(readHead(root, "sowing-beans/index.md")).toMatchObject({
    description: "Beans want warm soil, so wait until the nights are mild before you sow them.",
    date: "2021-03-04T09:30:00+01:00",
    category: "growing",
    tags: ["beans", "spring", "seeds"],
    author: "Garden team",
    cover: "./bed.png",
  });
  expect(readHead(root, "watering/index.md")).toMatchObject({
    author: "Tools team",
    updated: "2021-06-01",
  });
  expect(readHead(root, "new-tables/index.md")).toMatchObject({
    title: "New tables",
    authors: ["Charts team", "Harbour team"],
  });
  expect(readHead(root, "harvest.md").draft).toBe(true);
  expect(parse(read(root, "categories.yaml"))).toEqual([
    { slug: "guides", name: { en: "Guides" } },
    { slug: "growing", name: "Growing" },
    { slug: "bread", name: "Bread" },
  ]);
  expect(Object.keys(manifest.media)).toHaveLength(6);
  expect(await readHtml("sowing-beans")).toContain('href="/blog/watering#h-how-much"');
  expect(await readHtml("watering")).toContain("Water {{ row }} today");
  expect(await readHtml("rye")).toContain('data-video="youtube"');
  for (const slug of Object.keys(release.articles))
    expect((await readHtml(slug)).replace(/<pre[^]*?<\/pre>/g, "")).not.toMatch(
      /[{}]|&lt;|:::|\[\^|import /,
    );
  expect(listFindings(reports.jekyll, "dead_link")).toEqual([
    "_posts/2021-03-04-sowing-beans.markdown:20 /seeds.md is no post, file or page",
  ]);
  expect(listFindings(reports.gatsby, "remote_picture")).toEqual([
    "content/blog/first-stool/index.md:10 https://pictures.example/badge.png",
  ]);
  expect(describeImport(reports.hugo, false)).toContain(
    "Imported 2 posts, with 1 file and 4 redirects.",
  );
});

test("a dry run reports what a run does, and a second run changes nothing, even after an edit", async () => {
  const categories = "# Ours\r\n- slug: how-to\r\n  name: Growing\r\n";
  const root = createSmallSite({ "content/categories.yaml": categories });
  const before = snapshot(root);
  const planned = await importBlog(`${BLOGS}/jekyll`, root, { dryRun: true });
  expect(snapshot(root)).toEqual(before);
  expect(await importBlog(`${BLOGS}/jekyll`, root)).toEqual({ ...planned, dryRun: false });
  expect([read(root, "categories.yaml"), readHead(root, "watering/index.md").category]).toEqual([
    categories,
    "how-to",
  ]);

  const edited = read(root, "blog/watering/index.md").replace("title: Watering", "title: Rain");
  const imported = snapshot(writeFiles(root, { "content/blog/watering/index.md": edited }));
  const again = await importBlog(`${BLOGS}/jekyll/_posts`, root);
  expect(Object.values(listOutcomes(again))).toEqual(["present", "present"]);
  expect(snapshot(root)).toEqual(imported);
});

test("names and old addresses give way to what is there, and to each other", async () => {
  const own = article({ title: "A post", redirectFrom: "[/taken, former]" });
  const root = createSmallSite({
    "content/blog/hello.md": own,
    "content/pages/plans.yaml": page("Plans"),
  });
  const old = createFolder({
    "2020-01-01-hello.md": post("aliases: [/plans, /taken, /shared, /admin, /a/*, /second]"),
    "2020-02-02-hello.md": post(
      "url: /second/\nslug: hello\naliases: [/shared, /blog/tag/new]\ntags: [new]",
      "[a](2020-01-01-hello.md) [b](/offline/#top)",
    ),
    "2020-03-03-former.md": post(),
    "2020-04-04-search.md": post(),
  });
  const report = await importBlog(old, root, { permalink: "/old/:year/:path" });
  expect(read(root, "blog/hello.md")).toBe(own);
  expect(report.files.map(({ to }) => to[0].slice("content/blog/".length))).toEqual([
    "hello-2020-01-01.md",
    "hello-2020-02-02.md",
    "former-2020-03-03.md",
    "a-post.md",
  ]);
  expect(readHead(root, "hello-2020-01-01.md").redirectFrom).toEqual([
    "/old/2020/2020-01-01-hello",
    "/shared",
  ]);
  expect(read(root, "blog/hello-2020-02-02.md")).toContain(
    "[a](/blog/hello-2020-01-01) [b](/offline#top)",
  );
  expect(listFindings(report, "old_address").map((one) => one.replace(/^\S+ /, ""))).toEqual([
    "/plans is in use on this site",
    "/taken already leads to /blog/hello",
    "/admin is in use on this site",
    "/a/* is no plain path",
    "/second already leads to /blog/hello-2020-02-02",
    "/shared already leads to /blog/hello-2020-01-01",
    "/blog/tag/new is in use on this site",
  ]);
  expect(Object.values(listOutcomes(await importBlog(old, root)))).toEqual(
    Array(4).fill("present"),
  );
});

test("every file is accounted for, one bad post stops no other, and nothing comes from outside the site", async () => {
  const links = ["../../outside.png", "linked.png", "renamed.png", "broken.png", "Good.PNG"].map(
    (src) => `![a](${src})`,
  );
  const old = createFolder({
    "outside.png": PICTURE,
    "outside.md": post(),
    "site/_config.yml": "title: A site",
    "site/_posts/2020-01-01-good.md": post(
      "",
      `${links.join("\n")}\n[b](/_config.yml) [c](2020-01-02-bad.md) [d](2020-01-05-draft.md) [e](terms.pdf)`,
    ),
    "site/_posts/2020-01-02-bad.md": "---\ntitle: [\n---\nText",
    "site/_posts/2020-01-03-large.md": post("", "a".repeat(1_000_001)),
    "site/_posts/2020-01-04-deep.md": post("", ">".repeat(50_000)),
    "site/_posts/2020-01-05-draft.md": post("published: false"),
    "site/_posts/2020-01-06-other.textile": "h1. Text",
    "site/_posts/README.md": "# About this folder",
    "site/_posts/good.png": PICTURE,
    "site/_posts/broken.png": "Not a picture",
    "site/_posts/unused.png": PICTURE,
    "site/_posts/terms.pdf": "%PDF-1.4",
  });
  symlinkSync(join(old, "outside.png"), join(old, "site/_posts/linked.png"));
  symlinkSync(join(old, "outside.md"), join(old, "site/_posts/2020-01-07-linked.md"));
  symlinkSync(join(old, "site/_config.yml"), join(old, "site/_posts/renamed.png"));
  const root = createSmallSite();
  const report = await importBlog(join(old, "site"), root);
  expect(listOutcomes(report)).toEqual({
    "_posts/2020-01-01-good.md": "imported",
    "_posts/2020-01-02-bad.md": expect.stringMatching(/^its front matter cannot be read: .*line 3/),
    "_posts/2020-01-03-large.md": "it is over 1 MB",
    "_posts/2020-01-04-deep.md": expect.stringContaining("nest"),
    "_posts/2020-01-05-draft.md": "imported",
    "_posts/2020-01-06-other.textile": "it is not Markdown or HTML",
    "_posts/2020-01-07-linked.md": "it is a link to a folder, or out of the site",
    "_posts/README.md": "it has no front matter, and no date in its name",
    "_posts/broken.png": "it cannot be read as a picture",
    "_posts/good.png": "copied",
    "_posts/linked.png": "it is a link to a folder, or out of the site",
    "_posts/renamed.png": "it is of a kind that is not copied",
    "_posts/terms.pdf": "copied",
    "_posts/unused.png": "no post shows it or links to it",
  });
  expect(
    listFiles(root, ["content/blog"]).map((file) => file.slice("content/blog/".length)),
  ).toEqual(["draft.md", "good/good.png", "good/index.md", "good/terms.pdf"]);
  expect([
    listFindings(report, "missing_picture").length,
    listFindings(report, "dead_link").length,
  ]).toEqual([4, 3]);
  expect(Object.keys((await compileContent(root)).release.articles)).toHaveLength(2);
});

test("front matter is read in each generator's words, however the file was saved", async () => {
  const rows = {
    version: [
      "---\ntitle: 1.10\npubDatetime: 2020-01-02 03:04:05 -0800 PST\n---\na",
      { title: "1.10", date: "2020-01-02T03:04:05-0800" },
    ],
    colon: [
      "---\ntitle: Tea: Q &amp; A\ndate: 04/05/2020\ntags: a, b c, A\n---\na",
      { title: "Tea: Q & A", date: "2020-04-05", tags: ["a", "b c"] },
    ],
    objects: [
      post(
        "date: 2020-01-02\nauthors: [{ name: One }, Two]\ntags: [{ label: Tea }]\nexcerpt: Very **hot**",
      ),
      { authors: ["One", "Two"], tags: ["Tea"], description: "Very hot" },
    ],
    expired: [
      "+++\ntitle = 'Café'\ndate = 2020-01-02\nexpiryDate = 2020-02-02\n+++\na",
      { date: "2020-01-02", draft: true },
    ],
    braces: [
      '---\ntitle: "{{brand}} syntax"\ndate: 2020-01-02\n---\n{{brand}}',
      { title: "{{literal:brand}} syntax", author: "Desk" },
    ],
    "pasted/index": [
      post(
        "date: 2020-01-02",
        `![a](data:image/png;base64,${PICTURE.toString("base64")}) [b](desk@a.example)`,
      ),
      { title: "A post" },
    ],
    spaced: [post("date:\u00A02020-01-02"), { date: "2020-01-02" }],
    pointer: [
      post("date: 2020-01-02\nlink: https://a.example/b", ""),
      { description: "https://a.example/b" },
    ],
    windows: [
      Buffer.from("\uFEFF---\r\ntitle: Café\r\ndate: 2 May 2020\r\n---\r\nCrème", "utf16le"),
      { title: "Café", description: "Crème" },
    ],
    legacy: [
      Buffer.from("---\ntitle: Café crème\ndate: 2020-01-02\n---\nDéjà vu à côté", "latin1"),
      { title: "Café crème" },
    ],
  };
  const root = createSmallSite();
  const old = createFolder(
    Object.fromEntries(Object.entries(rows).map(([name, [text]]) => [`${name}.md`, text])),
  );
  const report = await importBlog(old, root, { author: "Desk" });
  for (const [name, [, expected]] of Object.entries(rows))
    expect(readHead(root, `${name}.md`)).toMatchObject(expected);
  expect(listFindings(report, "guess")).toContain(
    'colon.md:3 the date "04/05/2020" was read with the month first, as JavaScript does: 2020-04-05',
  );
  expect(read(root, "blog/pasted/index.md")).toContain(
    "![a](./picture.png) [b](mailto:desk@a.example)",
  );
  expect(readFileSync(join(root, "content/blog/pasted/picture.png"))).toEqual(PICTURE);
  expect(listFindings(report, "encoding")).toEqual([
    expect.stringMatching(/^legacy.md:2 .*Café crème/),
    expect.stringMatching(/^windows.md:2 .*UTF-16/),
  ]);
});

test.each([
  [
    "_config.yml",
    "",
    "_posts/2020-01-02-Tea-Time.md",
    "date: 2020-01-02 23:00 -0500",
    ["/2020/01/02/Tea-Time.html", "/2020/01/03/Tea-Time.html"],
  ],
  [
    "_config.yml",
    "baseurl: /shop\npermalink: pretty",
    "news/_posts/2020-1-2-tea.md",
    "",
    ["/shop/news/2020/01/02/tea"],
  ],
  [
    "_config.yml",
    "defaults: [{ scope: { type: posts }, values: { permalink: /p/:slug } }]",
    "_posts/2020-01-02-tea.md",
    "",
    ["/p/tea"],
  ],
  [
    "config.yaml",
    "uglyURLs: true",
    "content/post/Hot Tea.md",
    "aliases: [tea]",
    ["/post/hot-tea.html", "/post/tea"],
  ],
  [
    "docusaurus.config.js",
    "const config = { baseUrl: '/a/', blog: { routeBasePath: 'news' } }",
    "blog/2020-01-02-tea/index.md",
    "slug: cup",
    ["/a/news/cup"],
  ],
  ["astro.config.mjs", "", "src/pages/posts/tea.md", "", ["/posts/tea"]],
])("the old address under %s %j", async (configFile, config, file, head, expected) => {
  const root = createSmallSite();
  const { files } = await importBlog(
    createFolder({ [configFile]: config, [file]: post(head) }),
    root,
  );
  expect(readHead(root, files[0].to[0].slice("content/blog/".length)).redirectFrom).toEqual(
    expected,
  );
});

// oxfmt-ignore
test.for([
  [{ "src/pages/notes/[id].astro": "render(a)", "src/pages/posts/[id].astro": "render(a)" }, "", { redirectFrom: ["/posts/tea"] }],
  [{ "src/pages/news/[id].astro": "render(a)", "src/pages/log/[id].astro": "getCollection('post'); render(a)" }, "", { redirectFrom: ["/log/tea"] }],
  [{ "src/config.yaml": "apps: { blog: { post: { permalink: /%year%/%slug% } } }" }, "date: 2022年8月7日", { date: "2022-08-07", redirectFrom: ["/2022/tea"] }],
  [{ "src/data/authors/authors.json": '{ "web": { "name": "Web team" } }' }, "author: web", { author: "Web team" }],
  [{ "src/site.config.ts": '// { author: "Old" }\nconst a = { author: "Tea team", url: "https://tea.example" }', "public/a.png": PICTURE }, "cover: https://tea.example/a.png", { author: "Tea team", cover: "./a.png" }],
])("an Astro theme's own files are read: %#", async ([files, head, expected]) => {
  const root = createSmallSite();
  const report = await importBlog(
    createFolder({ "astro.config.ts": "({ site: a.url })", "src/content/post/_old/tea.md": post(head), ...files }),
    root,
  );
  const [article] = report.files.find(({ outcome }) => outcome === "imported").to;
  expect(readHead(root, article.slice("content/blog/".length))).toMatchObject(expected);
});

test("a Gatsby page that is named after its posts gives their addresses", async () => {
  const root = createSmallSite();
  const files = {
    "gatsby-config.js": "",
    "src/pages/log/{mdx.slug}.js": "",
    "blog/tea.md": post(),
  };
  await importBlog(createFolder(files), root);
  expect(readHead(root, "tea.md").redirectFrom).toEqual(["/log/tea"]);
});

test("a wrong folder or pattern, and a site that does not compile, are refused with the cause", async () => {
  const root = createSmallSite({ "content/blog/own.md": article({ body: "[a](/nowhere)" }) });
  const refuses = (folder, cause, options) =>
    expect(importBlog(folder, root, options)).rejects.toThrow(cause);
  await refuses(join(root, "missing"), "no such folder");
  await refuses(join(root, "content/brand.yaml"), "expected a folder, found a file");
  await refuses(join(root, "kv-seed"), "found no posts");
  await refuses(join(root, "content/blog"), "the site's own content");
  await refuses(`${BLOGS}/hugo`, "--permalink: expected a path", { permalink: "/:yaer/:slug" });
  await refuses(`${BLOGS}/hugo`, /Mend the site's own content first[^]*\/nowhere/);
  expect(existsSync(join(root, "content/blog/rye"))).toBe(false);
});
