import type { ReactNode } from "react";
import { useLibrary } from "../files/queries.ts";

/** A Lucide icon by its name. It is an empty square until the library has loaded. */
export function Icon({ name }: { name: string }): ReactNode {
  const icons = useLibrary().data?.icons ?? {};
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: (Object.hasOwn(icons, name) && icons[name]) || "" }}
    />
  );
}
