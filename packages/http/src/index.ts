export { baseUrlOf } from "./base-url.js";
export { api, http } from "./plugin.js";
export type {
  Answer,
  Authorize,
  Client,
  CredentialPlaces,
  Encoded,
  Field,
  HttpOptions,
  Items,
  ItemsOptions,
  Part,
  Query,
  RequestOptions,
  Value,
} from "./types.js";
