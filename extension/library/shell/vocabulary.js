import { Vocabulary } from "../../common/vocabulary.js";
import { liveData } from "./live.js";

/** The person's tags, shared by every field that completes them. */
export const vocabulary = new Vocabulary();

/** Thousands of tags are too many to fetch after every change, so each field asks when it opens. */
export const loadVocabulary = liveData(
  () => vocabulary.load(),
  () => {},
);
