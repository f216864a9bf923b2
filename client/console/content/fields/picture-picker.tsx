import { useState, type ReactNode } from "react";
import type { Picture } from "#domain/content/fields.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Form, Input } from "../../components/inputs.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { isObject, textAt } from "../../documents/json.ts";
import { capitalise } from "../../text/labels.ts";
import { useLibrary } from "../files/queries.ts";
import { consoleMediaUrl } from "../media/addresses.ts";
import { MediaPicker } from "../media/picker.tsx";
import { toText, type ControlProps } from "./control.ts";
import { Group } from "./group.tsx";
import { TextInput } from "./text-input.tsx";

const nameDrawing = (name: string): string => capitalise(name.replaceAll("-", " "));

function Drawing({ picture }: { picture: Picture }): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: picture.shapes }}
    />
  );
}

/** A drawing by its name, or a photo as `{ src, alt }`. */
export function PicturePicker({ field, value, onChange, labelled }: ControlProps): ReactNode {
  const [choosing, setChoosing] = useState<"drawing" | "photo">();
  const pictures = useLibrary().data?.pictures ?? {};
  const photo = isObject(value) && { src: textAt(value, ["src"]), alt: textAt(value, ["alt"]) };
  const name = photo ? photo.src.replace("/media/", "") : toText(value);
  const drawing = !photo && Object.hasOwn(pictures, name) && pictures[name];
  const close = (): void => setChoosing(undefined);
  function pick(next: unknown): void {
    close();
    onChange(next);
  }
  return (
    <Group {...labelled}>
      <div className="picture-choice">
        <div className="thumbnail">
          {photo && <img src={consoleMediaUrl(photo.src)} alt="" />}
          {drawing && <Drawing picture={drawing} />}
        </div>
        <div className="stack tight">
          <strong>{photo ? name : nameDrawing(name) || "No picture"}</strong>
          <div className="actions row-actions">
            <Button link onClick={() => setChoosing("photo")}>
              Choose a photo
            </Button>
            <Button link onClick={() => setChoosing("drawing")}>
              Choose a drawing
            </Button>
            {name && !field.isRequired && (
              <Button link aria-label="Remove the picture" onClick={() => pick(undefined)}>
                Remove
              </Button>
            )}
          </div>
        </div>
      </div>
      {photo && (
        <TextInput
          id={`${labelled.id}.alt`}
          label="Alternative text"
          hint="What the photo shows, for people who cannot see it. Leave it empty if it only decorates."
          value={photo.alt}
          onChange={(alt) => onChange(alt, ["alt"])}
        />
      )}
      {choosing === "drawing" && <DrawingDialog current={name} onPick={pick} onClose={close} />}
      {choosing === "photo" && (
        <MediaPicker
          {...(photo && { current: photo })}
          onPick={({ src, alt }) => pick({ src, alt })}
          onClose={close}
        />
      )}
    </Group>
  );
}

/** The address of a file, such as a logo, a portrait or a sharing picture. */
export function ImagePicker({ field, value, onChange, labelled }: ControlProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const src = toText(value);
  const name = src.split("/").at(-1);
  return (
    <Group {...labelled}>
      <div className="picture-choice">
        <div className="thumbnail whole">{src && <img src={consoleMediaUrl(src)} alt="" />}</div>
        <div className="stack tight">
          <strong>{name || "No picture"}</strong>
          <div className="actions row-actions">
            <Button link onClick={() => setOpen(true)}>
              {src ? "Replace" : "Upload or choose"}
            </Button>
            {src && !field.isRequired && (
              <Button link aria-label={`Remove ${name}`} onClick={() => onChange(undefined)}>
                Remove
              </Button>
            )}
          </div>
        </div>
      </div>
      {isOpen && (
        <MediaPicker
          withoutAlt
          {...(src && { current: { src, alt: "" } })}
          onPick={(photo) => {
            setOpen(false);
            onChange(photo.src);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </Group>
  );
}

function DrawingDialog(props: {
  current: string;
  onPick: (name: string) => void;
  onClose: () => void;
}): ReactNode {
  const [library, [query, setQuery]] = [useLibrary(), useState("")];
  const found = Object.entries(library.data?.pictures ?? {}).filter(([name, { description }]) =>
    `${nameDrawing(name)} ${description}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <Dialog title="Choose a drawing" size="wide" onClose={props.onClose}>
      <Form onSubmit={() => query && found[0] && props.onPick(found[0][0])}>
        <Input
          label="Search drawings"
          type="search"
          value={query}
          onChange={setQuery}
          hint={<span role="status">{found.length} found</span>}
        />
      </Form>
      <div className="drawing-grid">
        <Loaded query={library}>
          {() =>
            found.map(([name, picture]) => (
              <button
                key={name}
                type="button"
                className="tile"
                title={picture.description}
                aria-pressed={name === props.current}
                onClick={() => props.onPick(name)}
              >
                <span className="thumbnail">
                  <Drawing picture={picture} />
                </span>
                {nameDrawing(name)}
              </button>
            ))
          }
        </Loaded>
      </div>
    </Dialog>
  );
}
