import type { ReactNode } from "react";
import { PREVIEW_PATH } from "#domain/routing/addresses.ts";
import type { Visit } from "./visit.ts";

/** Development's controls for country, time and language, or the notice on an operator's preview. */
export function PreviewBar({ visit }: { visit: Visit }): ReactNode {
  const { preview, site, url, now } = visit;
  const time = new Date(now).toISOString().slice(0, 16);
  const summary = [
    preview?.country,
    (preview?.time ?? preview?.offset) !== undefined && `${time.replace("T", " ")} UTC`,
    preview?.language,
    preview?.arm,
  ];
  const title = ["Preview", ...summary.filter(Boolean)].join(" · ");
  return (
    <aside className="preview-bar dark" aria-label="Preview" lang="en" dir="ltr">
      <form action={PREVIEW_PATH}>
        <input type="hidden" name="back" value={url.pathname + url.search} />
        {preview?.isSigned ? (
          <p>
            {title}
            <button name="end">End preview</button>
          </p>
        ) : (
          <details>
            <summary>{title}</summary>
            <p>
              <label>
                Country{" "}
                <input
                  name="country"
                  defaultValue={preview?.country}
                  placeholder={visit.country}
                  size={3}
                />
              </label>
              <label>
                Time (UTC){" "}
                <input
                  name="time"
                  type="datetime-local"
                  defaultValue={preview?.offset === undefined ? "" : time}
                />
              </label>
              <label>
                Language
                <select name="language" defaultValue={preview?.language}>
                  <option value="">As configured</option>
                  {site.languages.all.map(({ code, title: name }) => (
                    <option key={code} value={code}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
              <button>Show</button>
              <button name="end">Reset</button>
            </p>
          </details>
        )}
      </form>
    </aside>
  );
}
