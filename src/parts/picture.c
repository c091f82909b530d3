#include "parts/picture.h"

#include "layout/leaf.h"

const Frame *fitted_picture(const Planner *planner, const char *path, Size room, double most)
{
    if (!path)
        return NULL;
    Size size = picture_size(planner->layout, path, NOWHERE, planner->report);
    double scale = fmin(fmin(room.width / size.width, room.height / size.height), most);
    return frame_image(planner->layout, (Size){size.width * scale, size.height * scale}, path,
                       false);
}
