import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from "@dnd-kit/core";
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { useId, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { ActionMenu, type Actions } from "../../components/action-menu.tsx";
import { Tool } from "./tool.tsx";
import { useKeys } from "./use-keys.ts";

interface EntryListProps {
  entries: readonly unknown[];
  /** What each entry is called, for its buttons and for screen readers. */
  names: readonly string[];
  min: number;
  max: number;
  className: string;
  onChange: (entries: unknown[]) => void;
  /** Makes the duplicate of an entry. */
  copy?: (entry: unknown) => unknown;
  /** Adds an entry at an index. */
  onInsert: (index: number) => void;
  children: (index: number) => ReactNode;
}

const INSTRUCTIONS = {
  draggable: "Press Space to pick this up, the arrow keys to move it, and Space to put it down.",
};

/** Entries that are reordered by dragging, by the arrow keys or from their menus. */
export function EntryList(props: EntryListProps): ReactNode {
  const { entries, names, min, max, className, onChange, onInsert, children } = props;
  const prefix = useId();
  const [status, setStatus] = useState("");
  const keys = useKeys(entries);
  const ids = keys.map((key) => `${prefix}${key}`);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, {
      coordinateGetter: sortableKeyboardCoordinates,
      scrollBehavior: "auto",
    }),
  );

  const move = (from: number, to: number): void => onChange(arrayMove([...entries], from, to));
  const replace = (at: number, added: unknown[]): void =>
    onChange(entries.toSpliced(at, 1, ...added));
  /** Says what happened, and leaves the focus on the menu of the entry at `next`. */
  const announce = (message: string, next: number, change: () => void) => (): void => {
    const list = document.getElementById(prefix);
    flushSync(change);
    setStatus(message);
    const menu = list?.children[next]?.querySelector<HTMLElement>(":scope > [popovertarget]");
    (menu ?? list?.parentElement?.querySelector<HTMLElement>(":scope > .add-button"))?.focus();
  };
  function listActions(at: number): Actions {
    const [entry, name, { length }] = [entries[at], names[at], entries];
    const moveTo = (to: number): (() => void) =>
      announce(`${name} is now number ${to + 1} of ${length}.`, to, () => move(at, to));
    const duplicate = (): void => replace(at, [entry, props.copy?.(entry) ?? entry]);
    return {
      "Move up": at > 0 && moveTo(at - 1),
      "Move down": at < length - 1 && moveTo(at + 1),
      "Add below": length < max && (() => onInsert(at + 1)),
      Duplicate: length < max && announce(`${name} was duplicated.`, at + 1, duplicate),
      Remove:
        length > min &&
        announce(`${name} was removed.`, Math.min(at, length - 2), () => replace(at, [])),
    };
  }

  const find = ({ id }: { id: UniqueIdentifier }): number => ids.indexOf(String(id));
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${names[find(active)]}.`,
    onDragOver: ({ active, over }) =>
      over ? `${names[find(active)]} is at number ${find(over) + 1} of ${ids.length}.` : undefined,
    onDragEnd: ({ over }) => (over ? `Put down as number ${find(over) + 1}.` : "Not moved."),
    onDragCancel: () => "Not moved.",
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: INSTRUCTIONS }}
      onDragEnd={({ active, over }) => over && move(find(active), find(over))}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol id={prefix} className={`entries ${className}`}>
          {ids.map((id, at) => (
            <Entry key={id} id={id} name={names[at] ?? ""} actions={listActions(at)}>
              {children(at)}
            </Entry>
          ))}
        </ol>
      </SortableContext>
      <span className="unseen" aria-live="polite">
        {status}
      </span>
    </DndContext>
  );
}

function Entry(props: {
  id: string;
  name: string;
  actions: Actions;
  children: ReactNode;
}): ReactNode {
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: props.id });
  return (
    <li
      ref={setNodeRef}
      data-dragging={isDragging || undefined}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      <Tool
        {...attributes}
        {...listeners}
        ref={setActivatorNodeRef}
        className="handle"
        glyph="grip"
        label={`Move: ${props.name}`}
      />
      <div className="entry-body">{props.children}</div>
      <ActionMenu label={`Options: ${props.name}`} actions={props.actions} />
    </li>
  );
}
