import type { TypedDocumentString } from "../api/generated/graphql";
import { EVERY_ANSWER, useAction } from "../api/hooks";

/** A chair's word on a conflict or a person. It can change any answer, down to whether a run still holds. */
export const useCorrection = <Data, Variables>(document: TypedDocumentString<Data, Variables>) =>
  useAction(document, [EVERY_ANSWER]);
