// One short document in the markup that each word processor puts on the clipboard.

const wordItem = (list, level, font, marker, text) => `
<p class=MsoListParagraphCxSpMiddle style='margin-left:${36 * level}.0pt;mso-add-space:
auto;text-indent:-18.0pt;mso-list:l${list} level${level} lfo${list + 1}'><![if !supportLists]><span
lang=EN-GB style='font-family:${font}'><span style='mso-list:Ignore'>${marker}<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp; </span></span></span><![endif]><span
lang=EN-GB>${text}<o:p></o:p></span></p>`;

export const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><o:OfficeDocumentSettings><o:AllowPNG/></o:OfficeDocumentSettings></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm;} @list l0:level1 {mso-level-number-format:bullet;} --></style>
</head><body lang=EN-GB style='tab-interval:36.0pt'>
<!--StartFragment-->
<h1><a name="_Toc1"><span lang=EN-GB>Before you leave<o:p></o:p></span></a></h1>
<p class=MsoNormal><span lang=EN-GB>Pack <b style='mso-bidi-font-weight:normal'>one
camera </b>and <i>read</i> <a href="https://maps.example/?a=1&amp;b=2">the
map</a>.<span class=MsoCommentReference><![if !supportAnnotations]><a class=msocomanchor
href="#_msocom_1">[A1]</a><![endif]></span><o:p></o:p></span></p>
<p class=MsoNormal><span lang=EN-GB><o:p>&nbsp;</o:p></span></p>
${wordItem(0, 1, "Symbol", "·", "Lenses")}${wordItem(0, 2, '"Courier New"', "o", "A wide one")}
${wordItem(0, 1, "Symbol", "·", "Batteries")}
<h2><span lang=EN-GB>On the day<o:p></o:p></span></h2>
${wordItem(1, 1, "Calibri", "1.", "Start early")}${wordItem(1, 1, "Calibri", "2.", "Look up")}
<table class=MsoTableGrid border=1><tr><td><p class=MsoNormal>Hour<o:p></o:p></p></td>
<td><p class=MsoNormal>Light<o:p></o:p></p></td></tr><tr><td><p class=MsoNormal>Six<o:p></o:p></p></td>
<td><p class=MsoNormal>Soft<o:p></o:p></p><p class=MsoNormal>and low<o:p></o:p></p></td></tr></table>
<p class=MsoNormal><![if !vml]><img width=451 src="file:///C:/Temp/msohtmlclip1/01/clip_image002.png"><![endif]></p>
<div style='mso-element:comment-list'><hr class=msocomoff><p class=MsoCommentText>Check this</p></div>
<!--EndFragment--></body></html>`;

const docsText = (text, weight = 400, style = "normal") =>
  `<span style="font-size:11pt;font-family:Arial,sans-serif;font-weight:${weight};font-style:${style};text-decoration:none;vertical-align:baseline;white-space:pre;white-space:pre-wrap;">${text}</span>`;
const docsLine = (inside) => `<p dir="ltr" style="line-height:1.38;margin-top:0pt;">${inside}</p>`;
const docsItem = (level, text) =>
  `<li dir="ltr" style="font-weight:400;white-space:pre;" aria-level="${level}">${docsLine(docsText(text))}</li>`;
const docsCell = (...lines) => `<td>${lines.map((line) => docsLine(docsText(line))).join("")}</td>`;

export const googleDocs = (picture) =>
  [
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-0a1b2c3d-7fff">',
    `<h1 dir="ltr">${docsText("Before you leave", 700)}</h1>`,
    docsLine(
      `${docsText("Pack ")}${docsText("one camera ", 700)}${docsText("and ")}${docsText("read", 400, "italic")}${docsText(" ")}` +
        `<a href="https://www.google.com/url?q=https://maps.example/?a%3D1%26b%3D2&amp;sa=D" style="text-decoration:none;">${docsText("the map")}</a>${docsText(".")}`,
    ),
    `<br><ul>${docsItem(1, "Lenses")}<ul>${docsItem(2, "A wide one")}</ul>${docsItem(1, "Batteries")}</ul>`,
    `<h2 dir="ltr">${docsText("On the day")}</h2><ol>${docsItem(1, "Start early")}${docsItem(1, "Look up")}</ol><br>`,
    `<div dir="ltr"><table><colgroup><col width="300"><col width="300"></colgroup><tbody>`,
    `<tr>${docsCell("Hour")}${docsCell("Light")}</tr><tr>${docsCell("Six")}${docsCell("Soft", "and low")}</tr></tbody></table></div>`,
    docsLine(
      docsText(`<img alt="A red corner" src="data:image/png;base64,${picture}" width="64">`),
    ),
    '</b><br class="Apple-interchange-newline">',
  ].join("");

const webRun = (text, style = "") =>
  `<span class="TextRun" style="${style}"><span class="NormalTextRun">${text}</span></span>`;
const webLine = (inside, attributes = "") =>
  `<p class="Paragraph" ${attributes} style="white-space: pre-wrap; font-weight: normal;">${inside}<span class="EOP">&nbsp;</span></p>`;
const webBlock = (inside) => `<div class="OutlineElement Ltr">${inside}</div>`;
const webItem = (tag, list, level, text, start = 1) =>
  `<div class="ListContainerWrapper"><${tag} role="list" start="${start}"><li data-listid="${list}" data-aria-level="${level}" role="listitem">${webLine(webRun(text))}</li></${tag}></div>`;
const webCell = (...lines) =>
  `<td><div class="TableCellContent">${lines.map((line) => webBlock(webLine(webRun(line)))).join("")}</div></td>`;

export const WORD_FOR_THE_WEB = [
  `<div>${webBlock(webLine(webRun("Before you leave"), 'role="heading" aria-level="1"'))}`,
  webBlock(
    webLine(
      `${webRun("Pack ")}${webRun("one camera ", "font-weight: bold;")}${webRun("and ")}${webRun("read", "font-style: italic;")}${webRun(" ")}` +
        `<a class="Hyperlink" href="https://maps.example/?a=1&amp;b=2" target="_blank">${webRun("the map")}</a>${webRun(".")}`,
    ),
  ),
  `${webItem("ul", 1, 1, "Lenses")}</div><div>${webItem("ul", 1, 2, "A wide one")}${webItem("ul", 1, 1, "Batteries")}`,
  webBlock(webLine(webRun("On the day"), 'role="heading" aria-level="2"')),
  `${webItem("ol", 2, 1, "Start early")}${webItem("ol", 2, 1, "Look up", 2)}`,
  webBlock(
    `<table><tbody><tr>${webCell("Hour")}${webCell("Light")}</tr><tr>${webCell("Six")}${webCell("Soft", "and low")}</tr></tbody></table>`,
  ),
  "</div>",
].join("");

export const AS_MARKDOWN = `## Before you leave

Pack **one camera** and *read* [the map](https://maps.example/?a=1&b=2).

- Lenses
  - A wide one
- Batteries

### On the day

1. Start early
2. Look up

| Hour | Light |
| - | - |
| Six | Soft and low |
`;
