# TypeScript 7 cannot read the packages of Plug'n'Play.
nodeLinker: node-modules
