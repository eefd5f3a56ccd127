// What the parts of a source share: adding layers, and loading the documents of one.
#pragma once

#include "story/source/source.h"

SourceLayer *source_add_layer(StorySource *source, SourceLayer layer);
// A file that is absent is no mistake.
SourceObject source_layer_object(StorySource *source, Reader *reader, const SourceLayer *layer,
                                 const char *name);
// Its story.json. NULL, with an error, when that is missing or broken.
const Json *source_manifest(StorySource *source, Reader *reader, const SourceLayer *layer);
