// A typed client: it asks a question, starts a build and follows it. Give it the API's address, and an administrator's token. The demo needs none.
import { GraphQLClient } from "graphql-request";
import { createClient } from "graphql-ws";
import type { Job, LabMatch, QueryLabMatchesArgs } from "./generated/schema";

declare const process: { argv: string[] };
const [url, token] = process.argv.slice(2);
const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
const api = new GraphQLClient(url, { headers });

const { labMatches } = await api.request<
  { labMatches: Pick<LabMatch, "name" | "score">[] },
  Pick<QueryLabMatchesArgs, "text">
>("query ($text: String) { labMatches(text: $text, top: 1) { name score } }", { text: "提高锂电正极的循环寿命" });
console.log(`Lab: ${labMatches[0].name}`);

const { startBuild } = await api.request<{ startBuild: Pick<Job, "id"> }>("mutation { startBuild { id } }");
const updates = createClient({ url: url.replace("http", "ws"), connectionParams: headers }).iterate<{
  job: Pick<Job, "status" | "stage">;
}>({ query: "subscription ($id: ID!) { job(id: $id) { status stage } }", variables: startBuild });
for await (const { data } of updates) console.log(`Build: ${data?.job.status} ${data?.job.stage ?? ""}`);
