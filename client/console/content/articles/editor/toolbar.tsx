import { useEditorState, type ChainedCommands, type Editor } from "@tiptap/react";
import bold from "lucide-static/icons/bold.svg";
import code from "lucide-static/icons/code.svg";
import image from "lucide-static/icons/image.svg";
import italic from "lucide-static/icons/italic.svg";
import link from "lucide-static/icons/link.svg";
import numbers from "lucide-static/icons/list-ordered.svg";
import bullets from "lucide-static/icons/list.svg";
import redo from "lucide-static/icons/redo-2.svg";
import strike from "lucide-static/icons/strikethrough.svg";
import table from "lucide-static/icons/table.svg";
import quote from "lucide-static/icons/text-quote.svg";
import callout from "lucide-static/icons/message-square-warning.svg";
import footnote from "lucide-static/icons/superscript.svg";
import video from "lucide-static/icons/square-play.svg";
import undo from "lucide-static/icons/undo-2.svg";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { insertFootnote, unwrapCallout } from "./constructs.ts";

export type DialogName = "link" | "picture" | "video";
type Command = (chain: ChainedCommands) => ChainedCommands;

interface Tool {
  label: string;
  icon: string;
  action: Command | DialogName;
  /** The mark or the block that it turns on and off. */
  toggles?: string;
}

const GROUPS: Tool[][] = [
  [
    { label: "Bold", icon: bold, action: (c) => c.toggleBold(), toggles: "bold" },
    { label: "Italic", icon: italic, action: (c) => c.toggleItalic(), toggles: "italic" },
    { label: "Strike through", icon: strike, action: (c) => c.toggleStrike(), toggles: "strike" },
    { label: "Code", icon: code, action: (c) => c.toggleCode(), toggles: "code" },
  ],
  [
    { label: "Bullets", icon: bullets, action: (c) => c.toggleBulletList(), toggles: "bulletList" },
    {
      label: "Numbers",
      icon: numbers,
      action: (c) => c.toggleOrderedList(),
      toggles: "orderedList",
    },
    { label: "Quote", icon: quote, action: (c) => c.toggleBlockquote(), toggles: "blockquote" },
    {
      label: "Callout",
      icon: callout,
      action: (c) => c.command((all) => unwrapCallout(all) || all.commands.wrapIn("callout")),
      toggles: "callout",
    },
  ],
  [
    { label: "Link", icon: link, action: "link" },
    { label: "Picture", icon: image, action: "picture" },
    { label: "Video", icon: video, action: "video" },
    { label: "Table", icon: table, action: (c) => c.insertTable() },
    { label: "Footnote", icon: footnote, action: insertFootnote },
  ],
  [
    { label: "Undo", icon: undo, action: (c) => c.undo() },
    { label: "Redo", icon: redo, action: (c) => c.redo() },
  ],
];
const TOOLS = GROUPS.flat();

/** The title is the first level, so the site shows a first-level heading as a second-level one. */
const STYLES = new Map<string, Command>([
  ["Text", (c) => c.setParagraph()],
  ["Heading", (c) => c.setHeading({ level: 2 })],
  ["Subheading", (c) => c.setHeading({ level: 3 })],
  ["Small heading", (c) => c.setHeading({ level: 4 })],
  ["Code block", (c) => c.setCodeBlock()],
]);

function findStyle(editor: Editor): string {
  if (editor.isActive("codeBlock")) return "Code block";
  const { level = 0 } = editor.isActive("heading") ? editor.getAttributes("heading") : {};
  return ["Text", "Heading", "Heading", "Subheading"][level] ?? "Small heading";
}

export function Toolbar(props: { editor: Editor; onOpen: (name: DialogName) => void }): ReactNode {
  const { editor, onOpen } = props;
  const [tabStop, setTabStop] = useState("Bold");
  const { style, active } = useEditorState({
    editor,
    selector: () => ({
      style: findStyle(editor),
      active: TOOLS.filter(({ toggles }) => toggles && editor.isActive(toggles)).map(
        ({ label }) => label,
      ),
    }),
  });

  return (
    <div className="rich-toolbar">
      <select
        aria-label="Paragraph style"
        value={style}
        onChange={({ target }) => STYLES.get(target.value)?.(editor.chain().focus()).run()}
      >
        {Array.from(STYLES.keys(), (name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <div role="toolbar" aria-label="Formatting" onKeyDown={moveFocus}>
        {TOOLS.map((tool) => {
          const { label, icon, action, toggles } = tool;
          return (
            <button
              key={label}
              type="button"
              className={GROUPS.some(([first]) => first === tool) ? "starts-group" : undefined}
              title={label}
              aria-label={label}
              aria-pressed={toggles ? active.includes(label) : undefined}
              tabIndex={label === tabStop ? 0 : -1}
              onFocus={() => setTabStop(label)}
              // The text keeps the focus, and a phone keeps its keyboard open.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() =>
                typeof action === "string" ? onOpen(action) : action(editor.chain().focus()).run()
              }
            >
              <i style={{ maskImage: `url("${icon}")` }} />
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus({ key, currentTarget, target }: KeyboardEvent): void {
  const buttons = [...currentTarget.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length }[key];
  if (next !== undefined) buttons.at(next)?.focus();
}
