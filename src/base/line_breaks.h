// Where a text may be cut.
#pragma once

// The end of what a reader takes for one letter, with its marks.
const char *cluster_end(const char *text);
// The first place after `text` where a line may break: at a space, a line's end or a zero-width
// space, or between two characters of Chinese or Japanese, unless that would strand punctuation.
const char *unbreakable_end(const char *text);
