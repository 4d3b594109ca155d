packages:
  - packages/*
  - apps/*

catalog:
  safe-stable-stringify: ^3.0.1
  write-file-atomic: ^7.0.0
  zod: ^4.6.7
