import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { ownFiles, ownPackage } from "./installation.js";

/** Two empty blocks end an archive. nanotar only pads one, which leaves no room for them in some sizes. */
const END_OF_ARCHIVE = new Uint8Array(1024);

/**
 * The files that let a project install our packages, none of which is on npm: their tarballs, and where Yarn and pnpm
 * are to find the packages that a tarball needs. Those two would otherwise ask the public registry.
 */
export function vendorFiles(packageJson: string): Map<string, string | Buffer> {
  const libraries = [...ownFiles("dist/vendor")];
  const places = libraries.map(([file]) => [
    file.replace(/^rungrad-([a-z]+)-.*/, "@rungrad/$1"),
    `file:./vendor/${file}`,
  ]);
  const withResolutions = { ...JSON.parse(packageJson), resolutions: Object.fromEntries(places) };
  return new Map<string, string | Buffer>([
    ["package.json", `${JSON.stringify(withResolutions, undefined, 2)}\n`],
    ["pnpm-workspace.yaml", `overrides:\n${places.map(([name, place]) => `  "${name}": ${place}\n`).join("")}`],
    ...libraries.map(([file, tarball]) => [`vendor/${file}`, tarball] as const),
    [`vendor/rungrad-${ownPackage.version}.tgz`, packToolbox()],
  ]);
}

/** The toolbox cannot hold a tarball of itself, so it makes one from its installed files. */
function packToolbox(): Buffer {
  const manifest = JSON.stringify({ ...ownPackage, scripts: undefined, devDependencies: undefined }, undefined, 2);
  const files = ownPackage.files.flatMap((folder) =>
    [...ownFiles(folder)].map(([path, data]) => ({ name: `package/${folder}/${path}`, data })),
  );
  const archive = createTar([{ name: "package/package.json", data: manifest }, ...files], { attrs: { mtime: 0 } });
  return gzipSync(Buffer.concat([archive, END_OF_ARCHIVE]));
}
