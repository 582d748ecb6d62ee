import { createContext, use } from "react";
import type { ViewerQuery } from "../api/generated/graphql";

export type Role = "chair" | "editor" | "officer";

export const ViewerContext = createContext<ViewerQuery["viewer"]>({
  name: "",
  role: "reader",
  conferences: [],
});

/** What to offer. It is the server that refuses. */
export function useViewer() {
  const viewer = use(ViewerContext);
  return {
    ...viewer,
    /** On the server's machine, and not signed in. */
    isGuest: viewer.name === "guest",
    /** An administrator is everything. With no role, whether this is one. */
    is: (...roles: Role[]) => [...roles, "administrator"].includes(viewer.role),
  };
}
