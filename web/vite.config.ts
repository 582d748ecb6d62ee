import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "fflate"; // the same bytes everywhere, which Node's zlib does not promise
import { defineConfig, type Plugin } from "vite";

const FOLDER = "../gql/console";
const isPacked = (name: string) => /\.(js|css)$/.test(name);

/** Scripts and styles are committed and served gzipped. */
const gzip: Plugin = {
  name: "gzip",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const [name, file] of Object.entries(bundle).filter(([name]) => isPacked(name))) {
        const plain = Buffer.from(file.type === "chunk" ? file.code : file.source);
        this.emitFile({ type: "asset", fileName: `${name}.gz`, source: gzipSync(plain, { mtime: 0 }) });
        delete bundle[name];
      }
    },
  },
};

/** Users install the committed files, so those must be what the source gives. */
const compare: Plugin = {
  name: "compare",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const committed = readdirSync(FOLDER).filter((name) => name.endsWith(".gz") || name === "index.html");
      for (const name of committed) {
        const [stored, made] = [readFileSync(`${FOLDER}/${name}`), bundle[name]];
        if (made?.type !== "asset" || !stored.equals(Buffer.from(made.source))) {
          this.error(`${FOLDER}/${name} is out of date. Run \`npm run build\`, and commit the result.`);
        }
      }
    },
  },
};

export default defineConfig(({ mode, command }) => ({
  base: command === "build" ? "/console/" : "/",
  plugins: mode === "check" ? [gzip, compare] : [gzip],
  build: {
    outDir: FOLDER,
    assetsDir: "",
    emptyOutDir: true,
    write: mode !== "check",
    cssTarget: ["chrome123", "firefox120", "safari17.5"], // the first with light-dark()
    license: { fileName: "NOTICES.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { moduleLevelDirective: false } }, // "use client" means nothing without a server
  },
  server: {
    host: "127.0.0.1",
    proxy: { "^/(graphql|jobs/)": { target: "http://127.0.0.1:8000", changeOrigin: false } },
  },
}));
