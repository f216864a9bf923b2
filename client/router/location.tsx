import { createContext, use, type ReactNode } from "react";
import { errors } from "#domain/fixed-names.ts";
import { navigate } from "./navigate.ts";

const LocationContext = createContext<string | undefined>(undefined);

/** Gives islands the page's path and query, on the server and in the browser alike. */
export function LocationProvider({
  address,
  children,
}: {
  address: string;
  children: ReactNode;
}): ReactNode {
  return <LocationContext value={address}>{children}</LocationContext>;
}

function useAddress(hook: string): string {
  const address = use(LocationContext);
  if (address === undefined) throw new Error(errors.noLocationProvider(hook));
  return address;
}

export function useLocation(): string {
  return useAddress("useLocation");
}

export function useNavigate(): typeof navigate {
  useAddress("useNavigate");
  return navigate;
}
