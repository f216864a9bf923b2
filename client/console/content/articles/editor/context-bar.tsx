import { NodeSelection } from "@tiptap/pm/state";
import {
  useEditorState,
  type ChainedCommands,
  type Editor,
  type EditorEvents,
} from "@tiptap/react";
import { useEffect, useId, type ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { AltTextInput, useAltProposal } from "../../media/alt-text.tsx";
import { PLACED } from "../paste/files.ts";

const TABLE_ACTIONS: Record<string, (chain: ChainedCommands) => ChainedCommands> = {
  "Add a row": (c) => c.addRowAfter(),
  "Add a column": (c) => c.addColumnAfter(),
  "Remove row": (c) => c.deleteRow(),
  "Remove column": (c) => c.deleteColumn(),
  "Remove table": (c) => c.deleteTable(),
};

function readContext(editor: Editor): {
  picture: { position: number; src: string; alt: string } | undefined;
  href: string | undefined;
  isInTable: boolean;
} {
  const { selection } = editor.state;
  const node = selection instanceof NodeSelection ? selection.node : undefined;
  const { src, alt } = node?.type.name === "image" ? node.attrs : {};
  return {
    picture: src ? { position: selection.from, src, alt: alt ?? "" } : undefined,
    href: editor.isActive("link") ? editor.getAttributes("link")["href"] : undefined,
    isInTable: editor.isActive("table"),
  };
}

/** What can be done to the picture, the link or the table at the cursor. */
export function ContextBar(props: { editor: Editor; onEditLink: () => void }): ReactNode {
  const { editor, onEditLink } = props;
  const { picture, href, isInTable } = useEditorState({
    editor,
    selector: () => readContext(editor),
  });
  const altId = useId();
  useEffect(() => {
    function askForAlt({ transaction }: EditorEvents["transaction"]): void {
      if (!transaction.getMeta(PLACED)) return;
      const image = editor.view.nodeDOM(transaction.selection.from);
      if (image instanceof HTMLElement) image.scrollIntoView({ block: "center" });
      // The input is there once this selection has been rendered.
      requestAnimationFrame(() => document.getElementById(altId)?.focus({ preventScroll: true }));
    }
    editor.on("transaction", askForAlt);
    return () => void editor.off("transaction", askForAlt);
  }, [editor, altId]);
  const action = (
    label: string,
    command: (chain: ChainedCommands) => ChainedCommands,
  ): ReactNode => (
    <Button key={label} link onClick={() => command(editor.chain().focus()).run()}>
      {label}
    </Button>
  );

  if (picture)
    return (
      <div className="rich-context" role="group" aria-label="Picture">
        <PictureText key={picture.position} id={altId} editor={editor} {...picture} />
        {action("Remove picture", (c) => c.deleteSelection())}
      </div>
    );
  if (href === undefined && !isInTable) return null;
  return (
    <div className="rich-context" role="group" aria-label="At the cursor">
      {href === undefined ? (
        Object.entries(TABLE_ACTIONS).map(([label, command]) => action(label, command))
      ) : (
        <>
          <span className="address">{href}</span>
          <Button link onClick={onEditLink}>
            Change link
          </Button>
          {action("Remove link", (c) => c.unsetLink())}
        </>
      )}
    </div>
  );
}

function PictureText(props: {
  editor: Editor;
  id: string;
  position: number;
  src: string;
  alt: string;
}): ReactNode {
  const { editor, id, position, src, alt } = props;
  const proposeAlt = useAltProposal();
  return (
    <AltTextInput
      id={id}
      value={alt}
      onChange={(typed) =>
        editor
          .chain()
          .command(({ tr }) => Boolean(tr.setNodeAttribute(position, "alt", typed)))
          .setNodeSelection(position)
          .run()
      }
      onBlur={() => proposeAlt(src, alt)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
        event.preventDefault();
        editor.commands.focus(position + 1);
      }}
    />
  );
}
