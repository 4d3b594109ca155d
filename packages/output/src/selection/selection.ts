import type { BaseContext, Presentation, Presenter } from "@rungrad/core";
import { declaredFields } from "@rungrad/core/fields";
import { chooseColumns } from "./columns.js";
import { fieldSelection } from "./field-selection.js";
import { fieldsText, splitFields } from "./fields.js";
import { plainRow, plainText } from "./plain.js";

interface Selection {
  plain: boolean;
  fields: string | undefined;
  jq: string | undefined;
}

/** Checks all that can be checked before the command runs, and returns the hooks that apply the selection. */
export async function selectionPresenter(
  context: BaseContext,
  presentation: Presentation,
  { plain, fields, jq }: Selection,
): Promise<Presenter> {
  const { format, output, endless } = presentation;
  const names = fields === undefined ? undefined : splitFields(fields);
  const schema = names || plain ? await presentation.resultSchema() : undefined;
  const declared = schema && declaredFields(schema);
  const picker = names && fieldSelection(context, names, declared, presentation.mutates);
  const pick = picker?.pickResult ?? ((result) => result);
  const pickItem = picker?.pickItem ?? ((item) => item);

  if (jq !== undefined) {
    const filter = await (await import("../jq/hooks.js")).jqSelection(jq, context);
    const seesEachItem = format === "jsonl" || endless;
    return {
      ...filter,
      select: (result) => filter.select(pick(result)),
      selectItem: seesEachItem ? (item) => filter.selectItem(pickItem(item)) : undefined,
      close() {
        picker?.close();
        filter.close();
      },
    };
  }

  // A stream cannot wait to see every row, so a field that turns up later becomes a new last column.
  const seen = new Set<string>();
  const hooks: Presenter = { select: pick, selectItem: (item) => [pickItem(item)], close: picker?.close };
  if (output === "document" && !plain) return hooks;
  hooks.text = (data, view) => {
    const columns = chooseColumns(data, picker?.names(), declared);
    return plain ? plainText(data, columns) : fieldsText(data, columns, view);
  };
  if (!plain && !endless) return hooks;
  const fixed = declared && chooseColumns([], undefined, declared);
  hooks.itemText = (item) => {
    if (picker) return plainRow(item, picker.names());
    if (!fixed) for (const column of chooseColumns(item)) seen.add(column);
    return plainRow(item, fixed ?? [...seen]);
  };
  return hooks;
}
