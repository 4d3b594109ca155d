import { defineCli } from "@rungrad/core";
import { deleteCommand } from "./commands/delete.js";
import { listCommand } from "./commands/list.js";

export const cli = defineCli({
  name: "__NAME__",
  version: "0.1.0",
  about: "List and delete files",
  commands: [listCommand, deleteCommand],
});
