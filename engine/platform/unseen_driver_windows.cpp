#include "engine/platform/unseen_driver.h"

namespace tutti::engine {

const char* unseen_video_driver() {
    // SDL's `offscreen` needs EGL, which Windows lacks. A hidden window serves.
    return "windows";
}

} // namespace tutti::engine
