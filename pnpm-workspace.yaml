packages:
  - packages/*
  - apps/*

# pnpm would otherwise take the silence that .npmrc asks of npm.
loglevel: info

catalog:
  safe-stable-stringify: ^3.0.1
  write-file-atomic: ^7.0.0
  zod: ^4.6.7
