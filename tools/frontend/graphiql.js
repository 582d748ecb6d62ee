// The script of the GraphiQL page. `npm run build` bundles it into gql/graphiql.
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { savedToken, takeTokenFromLink } from "../../web/src/api/token";
import "graphiql/style.css";
import "./graphiql.css";
import defaultQuery from "./welcome.graphql";

// Headers hold tokens, and queries hold manuscripts, so of GraphiQL's own state only the theme outlives the page.
const memory = new Map();
const isKept = (key) => key === "graphiql:theme";
const storage = {
  getItem: (key) => (isKept(key) ? localStorage.getItem(key) : (memory.get(key) ?? null)),
  setItem: (key, value) => (isKept(key) ? localStorage.setItem(key, value) : memory.set(key, value)),
  removeItem: (key) => (isKept(key) ? localStorage.removeItem(key) : memory.delete(key)),
  clear: () => memory.clear(),
  get length() {
    return memory.size;
  },
};

// A WebSocket cannot carry headers, so this fetcher sends them as its connection's parameters.
const fetcher = createGraphiQLFetcher({
  url: "/graphql",
  subscriptionUrl: `${location.origin.replace(/^http/, "ws")}/graphql`,
  enableIncrementalDelivery: false,
});

takeTokenFromLink();

createRoot(document.getElementById("graphiql")).render(
  createElement(GraphiQL, {
    fetcher,
    storage,
    defaultQuery,
    defaultHeaders: savedToken() ? JSON.stringify({ Authorization: `Bearer ${savedToken()}` }) : undefined,
    defaultEditorToolsVisibility: savedToken() ? false : "headers", // a token is not for onlookers
    showPersistHeadersSettings: false,
  }),
);
