/* The pictures of one spec, by path. Only loading changes it; after that threads may share it. */
#pragma once

#include "render/picture/renditions.h"

/* Outlives the galleries, so that an edit reads no picture again, even after edits that failed. */
typedef struct PictureCache PictureCache;

PictureCache *picture_cache_new(void);
void picture_cache_free(PictureCache *cache);

typedef struct Gallery Gallery;

/* Borrows both. Release it with gallery_free(). */
Gallery *gallery_new(const FileSource *files, PictureCache *cache);
void gallery_free(Gallery *gallery);

/* The gallery owns it. NULL after reporting at `asked` why there is none. */
const Picture *gallery_load(Gallery *gallery, const char *path, Origin asked, Report *report);

/* One that was loaded, or NULL; and where it was first asked for. */
const Picture *gallery_find(const Gallery *gallery, const char *path);
Origin gallery_origin(const Gallery *gallery, const char *path);

/* Whether drawing its pictures opens fonts. */
bool gallery_has_text(const Gallery *gallery);

Renditions *gallery_renditions(const Gallery *gallery);
