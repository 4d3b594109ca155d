import type { BaseContext, Flag, Settings } from "@rungrad/core";
import { type GivenValue, nothingGiven, runOf, validate } from "@rungrad/core/host";
import type { BoundFlag } from "../key-check.js";

/** Where a value is to come from: what the caller gave, or else the file. */
type Offer = { values: GivenValue[] } | { settings: Settings };

/** Takes a value through a flag's own validation. It gives what the schema was given, with a path as it was written. */
export async function checkedValue(context: BaseContext, [name, declared]: BoundFlag, offer: Offer): Promise<unknown> {
  const { route, host } = runOf(context);
  const given = nothingGiven();
  if ("values" in offer) given.flags.set(name, offer.values);
  const settings = "settings" in offer ? offer.settings : undefined;
  async function plainOf(flag: Flag): Promise<unknown> {
    const { plain } = await validate(
      { route, host, given },
      { flags: new Map([[name, flag]]), settings, partial: true },
    );
    return plain.get(`--${name}`);
  }

  const flag = { ...declared, env: undefined, needs: undefined, excludes: undefined };
  // The first pass only checks. The second leaves out all that would change the value, such as expanding a path.
  await plainOf(flag);
  return plainOf({ ...flag, complete: undefined, schema: undefined, choices: undefined });
}
