import type { ReactNode } from "react";
import { Screen } from "../../components/layout.tsx";

export function PagesScreen(): ReactNode {
  return <Screen title="Pages" />;
}
