import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { errorMessage } from "#domain/errors.ts";
import type { Upload } from "#domain/operator/upload-routes.ts";
import { formatMegabytes, MAX_UPLOAD_BYTES } from "#domain/uploads/limits.ts";
import { useLeaveWarning } from "../../browser/leave-warning.ts";
import { Button } from "../../components/button.tsx";
import { formatCount } from "../../text/format.ts";
import { refreshList } from "../files/queries.ts";
import "./media.css";

export interface Uploads {
  /** Gives the files that were stored. Each of the others is named in `refusals`. */
  upload: (files: File[]) => Promise<Upload[]>;
  progress: string;
  isBusy: boolean;
  refusals: string[];
  dismiss: () => void;
  /** Whether it takes pictures alone. */
  isForPictures: boolean;
}

export function useUploads(isForPictures = false): Uploads {
  const [waiting, setWaiting] = useState<File[]>([]);
  const [storedCount, setStoredCount] = useState(0);
  const [refusals, setRefusals] = useState<string[]>([]);
  useLeaveWarning(waiting.length > 0);

  async function upload(files: File[]): Promise<Upload[]> {
    if (waiting.length === 0) setRefusals([]);
    setWaiting((earlier) => [...earlier, ...files]);
    const stored: Upload[] = [];
    // One at a time, since a decoded photo takes much memory.
    for (const file of files) {
      try {
        if (isForPictures && /\.pdf$/i.test(file.name))
          throw new Error(`${file.name} is a PDF, and a picture is needed here.`);
        const { uploadFile } = await import("./upload.ts");
        stored.push(await uploadFile(file));
      } catch (error) {
        const message = errorMessage(error);
        const named = message.includes(file.name) ? message : `${file.name}: ${message}`;
        setRefusals((earlier) => [...earlier, named]);
      }
      setStoredCount(stored.length);
      setWaiting((earlier) => earlier.filter((one) => one !== file));
    }
    await refreshList();
    return stored;
  }

  const [current, ...later] = waiting;
  const progress = current
    ? `Uploading ${current.name}${later.length > 0 ? ` and ${later.length} more` : ""}…`
    : storedCount > 0
      ? `Uploaded ${formatCount(storedCount, "file")}.`
      : "";
  const dismiss = (): void => setRefusals([]);
  return { upload, progress, isBusy: Boolean(current), refusals, dismiss, isForPictures };
}

export function Warning(props: {
  tone: "bad" | "warning";
  sentences: string[];
  onDismiss: () => void;
}): ReactNode {
  const { tone, sentences, onDismiss } = props;
  if (sentences.length === 0) return null;
  return (
    <div className={`notice actions upload-warning ${tone}`}>
      <div role="alert">
        {sentences.map((sentence, at) => (
          <p key={at}>{sentence}</p>
        ))}
      </div>
      <button
        type="button"
        className="icon-button cross"
        aria-label="Dismiss"
        onClick={onDismiss}
      />
    </div>
  );
}

/** A stored file shows by itself, so only a screen reader is told of it in words. */
export function UploadStatus({ uploads }: { uploads: Uploads }): ReactNode {
  const { progress, isBusy, refusals, dismiss } = uploads;
  return (
    <>
      <p className={isBusy ? "notice" : "unseen"} role="status">
        {progress}
      </p>
      <Warning tone="bad" sentences={refusals} onDismiss={dismiss} />
    </>
  );
}

/** Takes files that are dropped or pasted anywhere in its dialog or its screen, or chosen with its button. */
export function DropZone(props: {
  uploads: Uploads;
  onUploaded?: (stored: Upload[]) => void;
}): ReactNode {
  const { uploads, onUploaded } = props;
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  async function receive(files: FileList | null): Promise<void> {
    if (!files?.length) return;
    const stored = await uploads.upload([...files]);
    onUploaded?.(stored);
  }
  const handle = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
    if (!data?.types.includes("Files")) return;
    // A word processor puts a picture of the copied text beside the text.
    if (event.target instanceof HTMLInputElement && data.types.includes("text/plain")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop" || event.type === "paste") void receive(data.files);
  });
  useEffect(() => {
    const events = ["dragover", "dragleave", "drop", "paste"] as const;
    const stop = new AbortController();
    for (const type of events)
      document.addEventListener(type, (event) => handle(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  const formats = uploads.isForPictures ? "GIF or SVG" : "GIF, SVG or PDF";
  return (
    <div className="stack tight">
      <div className={isOver ? "drop-zone over" : "drop-zone"}>
        <div>
          <strong>Drop or paste {uploads.isForPictures ? "pictures" : "files"} here</strong>
          <p className="fine">
            JPEG, PNG, WebP, {formats}, up to {formatMegabytes(MAX_UPLOAD_BYTES)} each. Photos lose
            their location data.
          </p>
        </div>
        <Button quiet onClick={() => input.current?.click()}>
          Upload…
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          multiple
          // Without HEIC in this list, an iPhone converts its photos to JPEG.
          accept={`.jpg,.jpeg,.png,.webp,.gif,.svg${uploads.isForPictures ? "" : ",.pdf"}`}
          onChange={({ target }) => {
            void receive(target.files);
            target.value = "";
          }}
        />
      </div>
      <UploadStatus uploads={uploads} />
    </div>
  );
}
