// What stage.ts writes beside runtime.cjs for each build.

/** A chunk as wrapper.ts has made it. */
export type ChunkFunction = (...surroundings: unknown[]) => void;

export declare const chunks: Record<string, () => ChunkFunction>;
/** For the name that code has for a program, the one that Bun gives it. */
export declare const programs: Record<string, string>;
export declare const doProgramsUnpack: boolean;
export declare const assets: [name: string, mode: number][];
export declare const noticesFile: string;
