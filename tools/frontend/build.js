// Writes the GraphiQL page's script, style sheet and licence notices into gql/graphiql.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { gzipSync } from "fflate"; // the same bytes everywhere, which Node's zlib does not promise

// GraphiQL's own fonts would be two fifths of the page's weight. The system's stand in for them.
const withoutFonts = {
  name: "without-fonts",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/@font-face\s*{[^}]*}/g, ""),
      loader: "css",
    })),
};

const { outputFiles, metafile } = await build({
  entryPoints: ["graphiql.js"],
  outdir: "../../gql/graphiql",
  loader: { ".graphql": "text" },
  plugins: [withoutFonts],
  bundle: true,
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
});
for (const { path, contents } of outputFiles) {
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9, mtime: 0 }));
}

function notice(folder) {
  const { name, version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file
    ? readFileSync(`${folder}/${file}`, "utf8")
    : `The package holds no licence file. Its source is ${repository.url ?? repository}`;
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const folders = bundled.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const notices = [...new Set(folders)].sort().map(notice);
writeFileSync("../../gql/graphiql/NOTICES.txt", notices.join(`\n${"-".repeat(80)}\n`));
