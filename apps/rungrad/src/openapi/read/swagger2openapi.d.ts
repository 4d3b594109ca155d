declare module "swagger2openapi" {
  export function convertObj(swagger: object, options: object): Promise<{ openapi: Record<string, unknown> }>;
}
