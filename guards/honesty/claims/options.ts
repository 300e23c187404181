import { count, option } from "../../contract/options.ts";

export const OPTIONS = {
  transcript_mb: count(64, "How far back the transcript is read, in megabytes."),
  subagents_mb: count(64, "How much of the subagents' transcripts is read, in all."),
  file_mb: count(3, "The largest saved output or opened file that is read."),
  files_mb: count(24, "How much of such files is read, in all."),
  close_match: option(0.8, "The similarity from which a quote counts as reworded.", {
    type: "number",
    minimum: 0,
  }),
};
