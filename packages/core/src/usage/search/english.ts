// All that search knows of language. It is plain English and the usual words of software, never those of one product.

/** Words that say nothing of which command is meant. */
export const FILLERS = new Set(
  `a an the of to for in on at by with from as into onto about and or is are am was be been do does did has have had it
  its this that these those there their one some any how what which when where can could should would want need please
  up out so if s t specified given existing specific`.split(/\s+/),
);

/** Two words that mean one thing, as the word that commands use for it. */
export const PHRASES: [RegExp, string][] = [
  [/\b(?:turn|switch) on\b/i, "enable"],
  [/\b(?:turn|switch) off\b/i, "disable"],
  [/\b(?:set|spin|sign) up\b/i, "create"],
  [/\blook up\b/i, "lookup"],
  [/\b(?:get rid of|tear down|take(?=.* (?:off|out|away|down)\b))\b/i, "remove"],
  [/\bshut down\b/i, "stop"],
  [/\b(?:who am i|(?:logged|signed) in)\b/i, "my user"],
  [/\bhow many\b/i, "count"],
];

/** The verbs that the names of commands use for each kind of action. */
export const ACTIONS = {
  list: ["list", "ls", "all"],
  get: ["get", "retrieve", "show", "view", "fetch", "read", "info", "describe", "inspect", "return"],
  create: ["create", "add", "new", "post", "insert", "put"],
  update: ["update", "edit", "set", "patch", "modify", "replace", "put"],
  delete: ["delete", "remove", "destroy", "rm"],
  search: ["search", "find", "query", "lookup"],
};

export type Action = keyof typeof ACTIONS;

/** The verbs of requests, and the actions that each may mean, likeliest first. */
export const VERBS: [verbs: string, actions: Action[]][] = [
  ["list ls all enumerate browse", ["list", "get"]],
  [
    "get show view see display read fetch retrieve print inspect describe detail details info download check",
    ["get", "list"],
  ],
  ["lookup", ["get", "search"]],
  ["search find query locate", ["search", "list", "get"]],
  ["create new add make insert post register generate submit send publish upload", ["create"]],
  [
    "open start begin file issue draft cut raise leave give launch trigger provision record log report invite",
    ["create"],
  ],
  ["write put save store set attach assign apply configure enable", ["create", "update"]],
  ["update edit change modify patch alter adjust replace rename move resize reopen mark", ["update"]],
  ["close dismiss resolve archive disable", ["update", "delete"]],
  ["delete remove rm destroy drop erase discard purge clear wipe kick revoke cancel stop detach", ["delete"]],
];

/** Each word of a row stands for every other. */
export const SYNONYMS = `
  my me mine i myself authenticated current own self whoami
  someone somebody anyone person people user member who
  latest newest last recent
  cancel abort stop terminate halt kill
  start begin launch run trigger execute dispatch invoke
  retry rerun restart reboot redo
  enable activate
  disable deactivate suspend pause
  send post deliver
  upload attach
  download export
  copy clone duplicate
  move transfer
  import migrate
  compare diff difference
  check verify validate test
  approve accept
  reject decline deny
  clear purge flush reset
  convert render
  watch subscribe subscription
  sync synchronize refresh
  login signin authenticate
  setting config configuration preference option
  content file
  folder directory dir
  image picture photo avatar
  log history
  statistic stat metric usage
  permission access right
  email mail
  next upcoming
  database db
  message msg
  account profile user
`
  .trim()
  .split("\n")
  .map((row) => row.trim().split(" "));
