import { type BaseContext, type Stdin, UsageError } from "@rungrad/core";
import { readTextFile } from "../text-file.js";
import { tokenIn } from "./token-text.js";

/** Where the caller says that the token is. With neither, it is in the tool's own variable. */
interface Offer {
  file: string | undefined;
  variable: string | undefined;
  /** Whether the tool has OAuth, for the hint. */
  canLogIn: boolean;
}

/** The token that `auth login` is to store. It is a secret from then on. */
export async function offeredToken(context: BaseContext & { stdin: Stdin }, offer: Offer): Promise<string> {
  const token = context.secret(await offeredText(context, offer)).trim();
  if (token === "") throw new UsageError("The credential is empty.");
  if (/[\p{Cc}\p{Cf}]/u.test(token)) {
    throw new UsageError("The credential must be one line, without control characters or invisible ones.");
  }
  return token;
}

async function offeredText(
  context: BaseContext & { stdin: Stdin },
  { file, variable, canLogIn }: Offer,
): Promise<string> {
  const { env } = context;
  const own = context.cli.auth?.env;
  if (file !== undefined) {
    const text =
      file === "-" ? await context.stdin.text() : (await readTextFile(file, { label: "credential file" })).text;
    return tokenIn(text, file, own);
  }
  const text = env[variable ?? own ?? ""];
  if (text) return text;
  const flags = `${canLogIn ? "--browser, --device, " : ""}--from-file PATH or --from-env NAME`;
  const hint = own ? `Pass ${flags}, or set ${own}.` : `Pass ${flags}.`;
  // The name is not repeated, since `--from-env $TOKEN` is an easy slip.
  throw new UsageError("There is no credential to store: the variable is not set.", { hint });
}
