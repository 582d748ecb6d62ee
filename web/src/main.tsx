import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { HashRouter } from "react-router";
import { cache } from "./api/hooks";
import { takeTokenFromLink } from "./api/token";
import { App } from "./shell/App";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/parts.css";
import "./styles/shell.css";

takeTokenFromLink();

// A browser sends no server what follows the #, so names and filters stay out of every log.
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <HashRouter useTransitions={false}>
        <App />
      </HashRouter>
    </QueryClientProvider>
  </StrictMode>,
);
