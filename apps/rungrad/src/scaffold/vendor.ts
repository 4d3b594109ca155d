import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { ownFiles, ownPackage } from "./installation.js";

/** Tarballs of every package by file name, since none of them is on npm. */
export function tarballs(): Map<string, Buffer> {
  return ownFiles("dist/vendor").set(`rungrad-${ownPackage.version}.tgz`, packToolbox());
}

/** Yarn and pnpm look on npm for the packages that a tarball needs, unless `resolutions` says where each one is. */
export function withResolutions(packageJson: string, files: Iterable<string>): string {
  const names = [...files].map((file) => [/^rungrad-([a-z]+)-/.exec(file)?.[1], file]);
  const entries = names.flatMap(([name, file]) => (name ? [[`@rungrad/${name}`, `file:./vendor/${file}`]] : []));
  return `${JSON.stringify({ ...JSON.parse(packageJson), resolutions: Object.fromEntries(entries) }, undefined, 2)}\n`;
}

/** The toolbox cannot hold a tarball of itself, so it makes one from its installed files. */
function packToolbox(): Buffer {
  const manifest = JSON.stringify({ ...ownPackage, scripts: undefined, devDependencies: undefined }, undefined, 2);
  const files = ownPackage.files.flatMap((folder) =>
    [...ownFiles(folder)].map(([path, data]) => ({ name: `package/${folder}/${path}`, data })),
  );
  return gzipSync(createTar([{ name: "package/package.json", data: manifest }, ...files], { attrs: { mtime: 0 } }));
}
