/** Cursor's transcripts lack what commands printed, so Interlock keeps a transcript of its own. */
import { ownTranscripts } from "../own-transcript.ts";
import { detailOf } from "./events.ts";

export const { openTranscript, recognises, sessions } = ownTranscripts("cursor", detailOf);
