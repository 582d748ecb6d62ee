import { language } from "../language/language";
import { store } from "../store";
import type { TypedDocumentString } from "./generated/graphql";
import { savedToken } from "./token";

export type Reply<Data> = { data: Data; warnings: string[]; stale: boolean };

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the server wants a token, or a better one. */
export const refused = store(false);

export async function request<Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Reply<Data>> {
  const response = await send("/graphql", { method: "POST", signal, ...encode(`${document}`, variables) });
  const { data, errors, extensions } = await response.json();
  if (errors) throw new ApiError(errors[0].extensions.code, errors[0].message);
  return { data, warnings: extensions?.warnings ?? [], stale: Boolean(extensions?.stale?.length) };
}

/** A job's file needs the token, which a plain link would not send. */
export const fetchFile = async (url: string) => (await send(url, {})).blob();

async function send(url: string, init: RequestInit) {
  const headers = new Headers(init.headers);
  headers.set("Collegium-Language", language.value());
  headers.set("Collegium-Client", "console");
  if (savedToken()) headers.set("Authorization", `Bearer ${savedToken()}`);
  const response = await fetch(url, { ...init, headers }).catch(() => {
    throw new ApiError("OFFLINE", "");
  });
  if (response.ok) return response;
  if (response.status === 401) refused.set(true);
  const error = (await response.json().catch(() => null))?.errors?.[0]; // a proxy's refusal is no JSON
  throw new ApiError(error?.extensions?.code ?? "OFFLINE", error?.message ?? `HTTP ${response.status}`);
}

/** JSON, or with files among the variables a multipart request. */
function encode(query: string, variables: unknown): RequestInit {
  const files = new Map<string, File>();
  const withoutFiles = (value: unknown, path: string): unknown => {
    if (Array.isArray(value)) return value.map((each, at) => withoutFiles(each, `${path}.${at}`));
    if (!(value instanceof File)) return value;
    files.set(path, value);
    return null;
  };
  const plain = Object.entries(variables ?? {}).map(([name, value]) => [
    name,
    withoutFiles(value, `variables.${name}`),
  ]);
  const operations = JSON.stringify({ query, variables: Object.fromEntries(plain) });
  if (!files.size) return { body: operations, headers: { "Content-Type": "application/json" } };
  const body = new FormData();
  body.set("operations", operations);
  body.set("map", JSON.stringify({ ...[...files.keys()].map((path) => [path]) }));
  for (const [at, file] of [...files.values()].entries()) body.set(`${at}`, file, file.name);
  return { body };
}
