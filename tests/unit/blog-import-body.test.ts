import * as fc from "fast-check";
import { expect, test } from "vitest";
import { convertBody } from "#ops/blog-import/body/convert.ts";
import { mendLinks } from "#ops/blog-import/body/links.ts";
import { Passage } from "#ops/blog-import/body/passage.ts";
import { readSite } from "#ops/blog-import/source/site.ts";
import { check } from "../support/property.ts";

const site = readSite("tests/fixtures/blogs/jekyll", []);
const VIDEO = expect.stringMatching(
  /^<iframe src="https:\/\/www.youtube-nocookie.com\/embed\/aaaaaaaaaaa\?[^"]*"><\/iframe>$/,
);

function work(text, change) {
  const findings = [];
  const passage = new Passage(text, 1, (line, code, message) =>
    findings.push({ line, code, message }),
  );
  change(passage);
  return { text: passage.text.trim(), findings };
}
const convert = (generator, text, path = generator === "Astro" ? "a.mdx" : "a.md") =>
  work(text, (passage) =>
    convertBody(passage, { site, path, generator, fields: { title: "Beans" } }),
  );

test.each([
  [
    "Jekyll",
    "{{ page.title | upcase }} at {{ site.url }}{{ site.baseurl }}/a",
    "BEANS at https://notes.example/a",
  ],
  ["Jekyll", '[a]({{ "b.png" | relative_url }})', "[a](/b.png)"],
  ["Jekyll", "[a]({% link _posts/2021-01-01-b.md %})", "[a](/_posts/2021-01-01-b.md)"],
  [
    "Jekyll",
    '{% assign all = "a,b" | split: "," %}{% for one in all %}{{ one }};{% endfor %}',
    "a;b;",
  ],
  ["Jekyll", "a{% comment %}b{% endcomment %}c", "ac"],
  [
    "Jekyll",
    "Hello {{ name }} and {% raw %}{{ site.url }} {% if %}{% endraw %}",
    "Hello {{ name }} and &#123;{ site.url }} &#123;% if %}",
  ],
  [
    "Jekyll",
    "{% highlight js linenos %}\n```\n\n\n\nb\n{% endhighlight %}",
    "````js\n```\n\n\n\nb\n````",
  ],
  [
    "Jekyll",
    "- a\n\n  {% highlight sh %}\n  b\n    c\n  {% endhighlight %}",
    "- a\n\n  ```sh\n  b\n    c\n  ```",
  ],
  ["Jekyll", "```\n{% raw %}\n{{ a }}\n{% endraw %}\n```", "```\n{{ a }}\n```"],
  ["Jekyll", "```\n{% raw %} \n{{ a }}\n{% endraw %} \n```", "```\n{{ a }} \n```"],
  ["Jekyll", '`{{ "{%" }} if %}`', "`{% if %}`"],
  ["Jekyll", '{% include youtube.html id="aaaaaaaaaaa" %}', VIDEO],
  ["Jekyll", '{% include figure image_path="/a b.png" alt="A" %}', "![A](/a%20b.png)"],
  ["Jekyll", "{% gist team/12 %}", "<https://gist.github.com/team/12>"],
  [
    "Jekyll",
    '* contents\n{:toc}\n\n## A {: #b}\n\n[c](/d){:target="_blank"}',
    "## A {#b}\n\n[c](/d)",
  ],
  ["Jekyll", "> Mind it.\n{: .prompt-warning}\n\na", ":::warning\nMind it.\n:::\n\na"],
  [
    "Jekyll",
    '<div markdown="1">\n    <p>a</p>\n\n    <p>b</p>\n</div>',
    "<div>\n<p>a</p>\n\n<p>b</p>\n</div>",
  ],
  ["Jekyll", "##Tight\n\nDone :tada: at 10:30:15, a:b:c", "## Tight\n\nDone 🎉 at 10:30:15, a:b:c"],
  [
    "Hugo",
    '[a]({{< relref "b/index.md#c" >}}) [d]({{% ref path="e" %}})',
    "[a](b/index.md#c) [d](e.md)",
  ],
  ["Hugo", '{{< highlight go "linenos=table" >}}\n  a\n{{< /highlight >}}', "```go\n  a\n```"],
  ["Hugo", '{{< youtube id="aaaaaaaaaaa" >}}', VIDEO],
  [
    "Hugo",
    "{{< vimeo 123 >}}",
    expect.stringMatching(/^<iframe src="https:\/\/player.vimeo.com\/video\/123\?/),
  ],
  [
    "Hugo",
    '{{< figure\n  src="a.png"\n  alt="A [b]"\n  link="/c" >}}',
    "[![A \\[b\\]](a.png)](/c)",
  ],
  ["Hugo", '{{< x user="team" id="12" >}}', "<https://x.com/team/status/12>"],
  ["Hugo", '{{< param "title" >}} by {{< person "Oven team" >}}.', "Beans by Oven team."],
  [
    "Hugo",
    '{{< details summary="More" >}}\n    a\n{{< /details >}}',
    "<details>\n<summary>More</summary>\n\na\n\n</details>",
  ],
  ["Hugo", "{{< columns >}}\na\n{{< /columns >}}", "a"],
  ["Hugo", "`{{</* ref a */>}}` and {{ .Title }}", "`{{< ref a >}}` and {{ .Title }}"],
  [
    "Astro",
    'import a from "./a.png";\n\n<Image src={a} alt={"A"} /> <img src={a.src} />',
    '![A](./a.png) <img src="./a.png">',
  ],
  [
    "Astro",
    'export const n = "two";\nexport function A() {\n\n  return <b>a</b>;\n}\n\n{n}{" "}{frontmatter.title}',
    "two Beans",
  ],
  [
    "Astro",
    "import duties are due, and {x} of $a^{2}$ is <T>.",
    "import duties are due, and {x} of $a^{2}$ is <T>.",
  ],
  ["Astro", '<YouTube id="https://youtu.be/aaaaaaaaaaa" />', VIDEO],
  [
    "Astro",
    '<Aside type="caution" title="Ice">\n      Go slowly.\n</Aside>',
    ":::warning Ice\n\nGo slowly.\n\n:::",
  ],
  ["Astro", '<div className="a" style={{ top: 0 }}>\n  **b**\n</div>', "<div>\n\n**b**\n\n</div>"],
  ["Astro", "## A {/* #b */}\n\nc{/* d */} {list.map((e) => <i>{e}</i>)}", "## A {#b}\n\nc"],
  [
    "Docusaurus",
    '<Link to={useBaseUrl("/a")}>b</Link> <!-- <C /> -->',
    '<a href="/a">b</a> <!-- <C /> -->',
  ],
  ["Astro", '<CodeBlock className="language-js" codeString={`a(1)`} />', "```js\na(1)\n```"],
  ["Astro", '::github{repo="a/b"}', "<https://github.com/a/b>"],
  ["Gatsby", "`youtube: aaaaaaaaaaa` ", VIDEO],
  ["Docusaurus", '<CodeBlock language="js">{`a(1)`}</CodeBlock>', "```js\na(1)\n```"],
  [
    "Docusaurus",
    '<ThemedImage alt="A" sources={{ light: "/a.png", dark: "/b.png" }} />',
    "![A](/a.png)",
  ],
  [
    "Gatsby",
    '<iframe title="A map" src="//maps.example/?a&amp;b"></iframe>',
    "[A map](https://maps.example/?a&b)",
  ],
  [
    "Gatsby",
    '<script src="https://gist.github.com/a/1.js"></script>',
    "[https://gist.github.com/a/1](https://gist.github.com/a/1)",
  ],
  [
    "Gatsby",
    "## Table of contents\n\n## A\n\nSo $$a_1 * b_1$$ holds.",
    "## A\n\nSo `a_1 * b_1` holds.",
  ],
  [
    "Gatsby",
    "a\n\n`youtube: aaaaaaaaaaa`\n\n![b](my desk.png)",
    expect.stringMatching(/^a\n\n<iframe .*\n\n!\[b\]\(my%20desk.png\)$/),
  ],
])("%s: %j", (generator, source, expected) => {
  expect(convert(generator, source).text).toEqual(expected);
});

test("a finding has its line in the old file, however many lines came or went before it", () => {
  const source =
    '{{< figure\n src="a.png"\n caption="b" >}}\n\n\n\n{{< chart >}}\n\ntext\n{: .wide}\n';
  expect(convert("Hugo", source).findings).toEqual([
    { line: 7, code: "dropped_markup", message: "{{< chart >}} was left out" },
    { line: 10, code: "dropped_markup", message: "{: .wide} was left out" },
  ]);
});

test.each([
  "{% include ../_config.yml %}",
  "{% include_relative ../_config.yml %}",
  '{% render "../_config.yml" %}',
  "{% for a in (1..900000000) %}{% endfor %}",
  "{{ site.title | unknown_filter }}",
])("Liquid that cannot be followed is left out and named: %s", (source) => {
  const { text, findings } = convert("Jekyll", source);
  expect(text).toBe("");
  expect(findings[0]).toMatchObject({ line: 1, code: "dropped_markup" });
});

test.each([
  ['[*a*](old "T") [b](gone) [c](same)', '[*a*](/new "T") b [c](same)'],
  [
    "[a][one], [two] and [b][three]\n\n[one]: old\n[two]: gone\n[three]: same",
    "[a](/new), two and [b][three]\n\n\n\n[three]: same",
  ],
  ["![a][one] ![b](gone)\n\n[one]: old", "![a](/new) b"],
  ["![](far) [![a](far)](old)", "[Picture](far) [a](/new)"],
  [
    '<a class="b" href=old>a</a> <A href="gone">c</A> <img src="far" alt="d">',
    '<a href="/new" class="b">a</a> c <a href="far">d</a>',
  ],
  [
    "| a |\n| - |\n| [b](old) |\n\n[^1]: [c](old)",
    "| a |\n| - |\n| [b](/new) |\n\n[^1]: [c](/new)",
  ],
  [
    "<div>\n![a](old)\n</div>\n<!--\n\n[b](gone) -->",
    "<div>\n![a](/new)\n</div>\n<!--\n\n[b](gone) -->",
  ],
  [
    '<video poster="old"><source src="old"></video>',
    '<video poster="/new"><source src="/new"></video>',
  ],
  ["`[a](old)`\n\n    [b](old)", "`[a](old)`\n\n    [b](old)"],
])("links: %j", (source, expected) => {
  const targets = {
    old: { href: "/new" },
    same: { href: "same" },
    gone: {},
    far: { href: "far", asLink: true },
  };
  expect(work(source, (passage) => mendLinks(passage, (href) => targets[href])).text).toBe(
    expected,
  );
});

test("braces that never close are refused, and not read again from each one", () => {
  expect(() => convert("Astro", "<A b={".repeat(1000))).toThrow("braces");
});

test("a code block comes through every generator's conversion unchanged", async () => {
  const markup = `{: .a}|:tada:|##A|<!--more-->|{{ site.url }}|{% if a %}|{% post_url a %}|{"a"}|<Tabs>|</Tabs>|{/* a */}|[a](b c.png)|{{< figure src="a.png" >}}|{% highlight a %}b{% endhighlight %}`;
  const lines = ["\n", "\n\n\n", "    ", '\n\nimport A from "a"\n\n', "<div>\n    a\n</div>"];
  const pieces = fc.constantFrom("word", ...lines, ...markup.split("|"));
  const text = fc.array(pieces, { maxLength: 8 }).map((all) => all.join(""));
  const generators = fc.constantFrom("Jekyll", "Hugo", "Gatsby", "Astro", "Docusaurus");
  await check(
    fc.property(generators, text, text, text, (generator, before, code, after) => {
      const block = `\`\`\`text\n${code}\n\`\`\``;
      const converted = work(`a ${before}\n\n${block}\n\n${after}`, (passage) => {
        convertBody(passage, {
          site,
          path: generator === "Astro" ? "a.mdx" : "a.md",
          generator,
          fields: {},
        });
        mendLinks(passage, () => ({}));
      });
      expect(converted.text).toContain(block);
    }),
    100,
  );
});
