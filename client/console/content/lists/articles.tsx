import type { ReactNode } from "react";
import { Screen } from "../../components/layout.tsx";

export function ArticlesScreen(): ReactNode {
  return <Screen title="Articles" />;
}
