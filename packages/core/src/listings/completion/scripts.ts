// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell expansions.
import { textsOf } from "../../model/given.js";
import type { RoutedRun } from "../../pipeline/run.js";
import type { Listing } from "../listing.js";

// Each script passes the line up to the cursor to `TOOL __complete`, so it stays right as the tool changes. A tool's
// name is checked to be a plain word, and no other text of an author's is in a script.
const SCRIPTS: Record<string, (tool: string, fn: string) => string> = {
  bash: (tool, fn) => `${fn}() {
  local kind line
  COMPREPLY=()
  {
    IFS= read -r kind
    while IFS= read -r line; do COMPREPLY+=("$line"); done
  } < <(${tool} __complete -- bash "\${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null </dev/null)
  case $kind in
    file) compopt -o default ;;
    directory) compopt -o dirnames ;;
  esac 2>/dev/null
  return 0
}
if type compopt >/dev/null 2>&1; then
  complete -F ${fn} ${tool}
else
  # Bash 3.2 cannot choose for each word, so it offers paths wherever the tool offers nothing.
  complete -o default -F ${fn} ${tool}
fi
`,

  zsh: (tool, fn) => `#compdef ${tool}
${fn}() {
  local -a lines
  lines=("\${(@f)$(${tool} __complete -- zsh "\${(j: :)words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null </dev/null)}")
  local kind=$lines[1]
  shift lines
  [[ $kind != values && $PREFIX == --*=* ]] && compset -P 1 '*='
  case $kind in
    file) _files ;;
    directory) _files -/ ;;
    values) _describe ${tool} lines ;;
  esac
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then ${fn} "$@"; else compdef ${fn} ${tool}; fi
`,

  fish: (tool, fn) => `function ${fn}
    set -l lines (${tool} __complete -- fish (commandline -cp | string collect) 2>/dev/null </dev/null)
    set -l token (commandline -ct)
    switch "$lines[1]"
        case file
            complete -C "${fn}_paths $token"
        case directory
            complete -C "${fn}_paths $token" | string match -- '*/'
        case values
            string join -- \\n $lines[2..]
    end
end
complete -c ${tool} -e
complete -c ${tool} -f -a '(${fn})'
`,

  powershell: (tool) => `Register-ArgumentCompleter -Native -CommandName '${tool}' -ScriptBlock {
  param($word, $ast, $cursor)
  $length = $cursor - $ast.Extent.StartOffset
  $line = $ast.Extent.Text.PadRight($length).Substring(0, $length)
  $kind, $lines = & '${tool}' __complete '--' powershell $line 2>$null
  if ($kind -ne 'values') { return }
  if (-not $lines) { return '' }
  foreach ($entry in $lines) {
    $value, $description = $entry -split "\`t", 2
    $text = $value
    if ($value -notmatch '^[\\w./:=+-]+$') {
      $text = "'" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($value) + "'"
    }
    if (-not $description) { $description = $value }
    [Management.Automation.CompletionResult]::new($text, $value, 'ParameterValue', $description)
  }
}
`,
};

export function scriptListing({ cli, given }: RoutedRun): Listing {
  const [shell = ""] = textsOf(given.args.get("shell"));
  const script = SCRIPTS[shell]?.(cli.name, `_${cli.name.replace(/\W/g, "_")}_complete`) ?? "";
  return { command: "completion", data: async () => ({ shell, script }), text: async () => script };
}
