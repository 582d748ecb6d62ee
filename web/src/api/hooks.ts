import { keepPreviousData, QueryClient, skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { type Reply, request } from "./client";
import type { TypedDocumentString } from "./generated/graphql";

export const cache = new QueryClient({
  defaultOptions: {
    // The server may be on this machine, so being off the internet says nothing.
    queries: { retry: false, staleTime: 60_000, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

export const ask = <Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables: Variables,
) => ({
  queryKey: [`${document}`, variables],
  queryFn: ({ signal }: { signal: AbortSignal }) => request(document, variables, signal),
});

type Options<Data> = {
  /** Show the last answer until the next has come. */
  keep?: boolean;
  /** Ask again and again while this holds. */
  pollWhile?: (data: Data) => boolean;
};

const POLL_MILLISECONDS = 700;

/** Nothing is asked while `variables` is null. */
export function useApi<Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables: NoInfer<Variables> | null,
  { keep, pollWhile }: Options<Data> = {},
) {
  return useQuery<Reply<Data>>({
    ...(variables ? ask(document, variables) : { queryKey: [`${document}`], queryFn: skipToken }),
    placeholderData: keep && variables ? keepPreviousData : undefined,
    refetchInterval: ({ state }) => (state.data && pollWhile?.(state.data.data) ? POLL_MILLISECONDS : false),
  });
}

export const EVERY_ANSWER = {};

export const refresh = (document: object) =>
  cache.invalidateQueries({ queryKey: document === EVERY_ANSWER ? [] : [`${document}`] });

/** A request that a button sends. The answers to the queries in `outdates` are then fetched again. */
export function useAction<Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  outdates: readonly object[] = [],
) {
  const mutationKey = [useId()];
  const action = useMutation({
    mutationKey,
    mutationFn: (variables: Variables) => request(document, variables),
    onSuccess: () => Promise.all(outdates.map(refresh)),
  });
  // A double click can come before the button is drawn as disabled.
  const mutate: typeof action.mutate = (...given) => {
    if (!cache.isMutating({ mutationKey })) action.mutate(...given);
  };
  return { ...action, mutate };
}
