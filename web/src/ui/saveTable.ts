import Papa from "papaparse";
import { save } from "./save";

const BYTE_ORDER_MARK = "\ufeff"; // without it Excel garbles Chinese
const FORMULA = /^[=+\-@\t\r]/; // Papa's own pattern lets a cell of several lines through

/** Hand the user rows as a CSV file, in which no cell runs as a formula. */
export const saveTable = (name: string, rows: unknown[][]) =>
  save(name, BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: FORMULA }));
