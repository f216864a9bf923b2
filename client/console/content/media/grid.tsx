import { useState, type ReactNode } from "react";
import type { Upload } from "#domain/operator/upload-routes.ts";
import { Button } from "../../components/button.tsx";
import { Input } from "../../components/inputs.tsx";
import { formatNumber } from "../../text/format.ts";
import { consoleMediaUrl } from "./addresses.ts";
import { mediaName, searchMedia, type MediaItem } from "./items.ts";
import "./media.css";

const PAGE_SIZE = 48;

/** The smallest copy that fills `width`. It is decoration, since the file's name stands beside it. */
export function Thumbnail({ path, media, width = 480 }: Upload & { width?: number }): ReactNode {
  const copy = media.sizes.find((one) => one.width >= width) ?? media.sizes.at(-1);
  return (
    <span className="media-thumbnail">
      {media.width ? (
        <img src={consoleMediaUrl(copy?.path ?? path)} alt="" loading="lazy" draggable={false} />
      ) : (
        <span className="file-kind">{path.split(".").at(-1)?.toUpperCase()}</span>
      )}
    </span>
  );
}

export function MediaGrid(props: {
  items: MediaItem[];
  /** The path of the chosen one, where one can be chosen. */
  selected?: string;
  onSelect: (item: MediaItem) => void;
}): ReactNode {
  const { items, selected, onSelect } = props;
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = searchMedia(items, query);
  if (items.length === 0) return <p className="empty">Nothing has been uploaded yet.</p>;
  return (
    <>
      <Input
        type="search"
        label="Search media"
        isLabelHidden
        placeholder="Search by name or alternative text"
        value={query}
        onChange={setQuery}
      />
      {found.length === 0 && <p className="empty">No file matches “{query}”.</p>}
      <ul className="media-grid">
        {found.slice(0, limit).map((item) => (
          <li key={item.path}>
            <button
              type="button"
              aria-pressed={selected === undefined ? undefined : selected === item.path}
              onClick={() => onSelect(item)}
            >
              <Thumbnail {...item} />
              <strong>{mediaName(item.path)}</strong>{" "}
              <small>
                {item.media.width ? `${item.media.width} × ${item.media.height}` : "Document"}
                {!item.isPublic && " · Not public"}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <Button quiet small onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more ({formatNumber(found.length - limit)} left)
        </Button>
      )}
    </>
  );
}
