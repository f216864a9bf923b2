import { useEffect } from "react";

/** Makes the browser ask before a reload or a closed tab drops unsaved work. */
export function useLeaveWarning(hasUnsavedWork: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (hasUnsavedWork) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasUnsavedWork]);
}
