import { EditorContent } from "@tiptap/react";
import { useId, useState, type DragEvent, type ReactNode } from "react";
import { formatCount } from "../../../text/format.ts";
import { LinkDialog } from "../../fields/link-input.tsx";
import { MediaPicker } from "../../media/picker.tsx";
import { UploadStatus, useUploads } from "../../media/uploads.tsx";
import { insertBelow, insertFiles, pictureNode } from "../paste/files.ts";
import { ContextBar } from "./context-bar.tsx";
import { Toolbar, type DialogName } from "./toolbar.tsx";
import { useRichText } from "./use-rich-text.ts";
import "./rich-text.css";

interface RichTextProps {
  id: string;
  label: string;
  /** Markdown. */
  text: string;
  onChange: (text: string) => void;
  errors: string[];
}

export function RichText({ id, label, text, onChange, errors }: RichTextProps): ReactNode {
  const notes = useId();
  const uploads = useUploads();
  const [dialog, setDialog] = useState<DialogName>();
  const [missingPictures, setMissingPictures] = useState(0);
  const editor = useRichText({
    text,
    onChange,
    upload: uploads.upload,
    onPasted: setMissingPictures,
    attributes: {
      id,
      class: "prose",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": label,
      "aria-describedby": notes,
      "aria-invalid": String(errors.length > 0),
    },
  });
  const close = (): void => setDialog(undefined);

  /** Without a selection, the address is its own text, and is selected so that typing replaces it. */
  function setLink(href: string): void {
    close();
    const { empty, from } = editor.state.selection;
    const chain = editor.chain().focus();
    if (!href) chain.unsetLink();
    else if (!empty || editor.isActive("link"))
      chain.extendMarkRange("link").setMark("link", { href });
    else
      chain
        .insertContent({ type: "text", text: href, marks: [{ type: "link", attrs: { href } }] })
        .setTextSelection({ from, to: from + href.length });
    chain.run();
  }

  /** A file that misses the text would otherwise be opened in place of the console. */
  function catchFiles(event: DragEvent): void {
    if (event.nativeEvent.defaultPrevented || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop")
      void insertFiles(
        editor,
        editor.state.selection.to,
        [...event.dataTransfer.files],
        uploads.upload,
      );
  }

  return (
    <>
      <div
        className="rich-text"
        onDragOver={catchFiles}
        onDrop={catchFiles}
        onKeyDown={(event) => {
          if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          setDialog("link");
        }}
      >
        <Toolbar editor={editor} onOpen={setDialog} />
        <EditorContent editor={editor} />
        <div className="rich-foot">
          <div id={notes}>
            {errors.map((error) => (
              <p key={error} className="notice bad">
                {error}
              </p>
            ))}
          </div>
          {missingPictures > 0 && (
            <p className="notice warning" role="alert">
              The text was pasted without {formatCount(missingPictures, "picture")}. Save each as a
              file, and drop it where it belongs.
            </p>
          )}
          <UploadStatus uploads={uploads} />
          <ContextBar editor={editor} onEditLink={() => setDialog("link")} />
        </div>
      </div>
      {dialog === "link" && (
        <LinkDialog
          href={editor.getAttributes("link")["href"] ?? ""}
          onPick={setLink}
          onClose={close}
        />
      )}
      {dialog === "picture" && (
        <MediaPicker
          kind="picture"
          onClose={close}
          onPick={({ src, alt }) => {
            close();
            insertBelow(editor, editor.state.selection.to, [pictureNode(src, alt)]);
            editor.commands.focus();
          }}
        />
      )}
    </>
  );
}
