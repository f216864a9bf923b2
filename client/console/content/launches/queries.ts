import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { LaunchDetail } from "#domain/operator/content-api.ts";
import { client } from "../../api/client.ts";
import { queryClient } from "../../api/query-client.ts";
import { useLaunches } from "../../documents/launches.ts";

/** Working out the details compiles the launch, so only the list is polled, and they follow it. */
export function useLaunchDetail(id: string): UseQueryResult<LaunchDetail> {
  const { data, isPending } = useLaunches();
  const listed = data?.find((launch) => launch.id === id);
  return useQuery({
    queryKey: ["launches", id, listed],
    queryFn: () => client.call("launch", { id }),
    enabled: !isPending,
    refetchOnWindowFocus: true,
  });
}

/** A launch can change content, settings and the list of pages, so all is read again. */
export const refreshAll = (): Promise<void> => queryClient.invalidateQueries();
