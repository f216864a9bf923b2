/** The file that an action is about. */
interface Subject {
  file: string;
  launch: string;
  title: string;
  /** Its address on the site. */
  path: string | undefined;
  isLive: boolean;
}

export interface ActionProps {
  subject: Subject;
  /** The revision that the action builds on. An editor first saves what was typed. */
  readRevision: () => Promise<number>;
  /** With what to tell the operator, and the file's name now. Null means that it is gone. */
  onDone: (receipt: string, file: string | null) => void;
  onClose: () => void;
}
